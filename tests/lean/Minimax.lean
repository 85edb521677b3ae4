/-! Appended to the definitions: plain minimax, and the proof that it computes them. -/

def holds (lines : List (List Nat)) (s : List Nat) : Bool := lines.any (·.all s.contains)

def free (n : Nat) (a b : List Nat) : List Nat := (List.range n).filter fun p => !a.contains p && !b.contains p

/-- Whether the player to move wins, and whether he loses, within so many moves. -/
def minimax (n : Nat) (lines : List (List Nat)) : Nat → List Nat → List Nat → Bool × Bool
  | 0, _, _ => (false, false)
  | k + 1, a, b =>
    let next := ((free n a b).filter fun p => !holds lines (p :: a)).map fun p => minimax n lines k b (p :: a)
    (next.any (·.2), !(free n a b).isEmpty && next.all (·.1))

theorem minimax_right (n lines k a b) (enough : (free n a b).length < k) :
    ((minimax n lines k a b).1 = true ↔ (listedGame n lines).Wins a b) ∧
    ((minimax n lines k a b).2 = true ↔ (listedGame n lines).Loses a b) := by
  induction k generalizing a b with
  | zero => omega
  | succ k ih =>
    have isFree (p) : p ∈ free n a b ↔ (listedGame n lines).Free a b p := by simp [free, Game.Free, listedGame]
    have isSafe (s) : holds lines s = false ↔ ¬ (listedGame n lines).HoldsLine s := by
      simp [holds, Game.HoldsLine, listedGame, List.subset_def]
    have next (p) (h : (listedGame n lines).Free a b p) := ih b (p :: a) <| by
      have : free n b (p :: a) = (free n a b).filter (· != p) := by simp only [free, List.filter_filter]; grind
      have : (free n b (p :: a)).length < (free n a b).length :=
        this ▸ List.length_filter_lt_length_iff_exists.2 ⟨p, (isFree p).2 h, by simp⟩
      omega
    simp only [minimax, List.any_map, List.all_map, List.any_eq_true, List.all_eq_true, Bool.and_eq_true,
      List.mem_filter, Bool.not_eq_true', List.isEmpty_eq_false_iff_exists_mem, isFree, isSafe, Function.comp]
    exact ⟨⟨fun ⟨p, ⟨f, s⟩, h⟩ => .by_move p f s ((next p f).2.1 h), fun (.by_move p f s h) => ⟨p, ⟨f, s⟩, (next p f).2.2 h⟩⟩,
      fun ⟨e, h⟩ => .by_force e fun p f s => (next p f).1.1 (h p ⟨f, s⟩),
      fun (.by_force e h) => ⟨e, fun p ⟨f, s⟩ => (next p f).1.2 (h p f s)⟩⟩

def outcomeOf (n : Nat) (lines : List (List Nat)) : String :=
  match minimax n lines (n + 1) [] [] with
  | (true, false) => "first"
  | (false, true) => "second"
  | (false, false) => "draw"
  | (true, true) => "both"
