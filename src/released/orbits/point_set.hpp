
// `auto [least, most] = sizes;` binds the two ends alone.
template <>
struct std::tuple_size<orbits::SizeRange> : std::integral_constant<std::size_t, 2> {};
template <std::size_t Index>
struct std::tuple_element<Index, orbits::SizeRange> {
  using type = int;
};

namespace orbits {

template <std::size_t Index>
constexpr int& get(SizeRange& sizes) {
  return Index == 0 ? sizes.min : sizes.max;
}
template <std::size_t Index>
constexpr const int& get(const SizeRange& sizes) {
  return Index == 0 ? sizes.min : sizes.max;
}
template <std::size_t Index>
constexpr int&& get(SizeRange&& sizes) {
  return static_cast<int&&>(get<Index>(sizes));
}

}  // namespace orbits
