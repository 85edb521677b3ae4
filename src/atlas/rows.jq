# What the programs that rewrite the atlas share.

def key: [.part, .degree, .group, .size] | tostring;

def in_order:
  sort_by((.part as $part | ["classes", "wins", "degrees", "sizes", "sim-like", "sim", "groups"] | index($part)),
          .part == "classes" and .size != null, .degree, .size);
