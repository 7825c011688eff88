#version 450
layout(location = 0) flat in ivec2 n;
layout(location = 0) out int r;
layout(binding = 0) buffer Log { int seen; };
int total;
void main() {}

int first_multiple(int step) {
  for (int i = step; i < n.y; i += step)
    if (i > n.x) return i;
  return -1;
}

void count(inout int x) { x++; total += x; }
void give_up() { discard; }

// expect: proved
void src_early_return() { r = first_multiple(3); }
void tgt_early_return() { int i = 3; while (i < n.y && i <= n.x) i += 3; r = i < n.y ? i : -1; }

// expect: proved
void src_arguments_and_globals() { int x = n.x; total = 0; count(x); count(x); r = total; }
void tgt_arguments_and_globals() { r = 2 * n.x + 3; }

// expect: refuted
void src_fall_through() { r = 0; switch (n.x) { case 1: r += 1; case 2: r += 2; break; default: r = 9; } }
void tgt_fall_through() { r = n.x == 1 ? 1 : n.x == 2 ? 2 : 9; }

// expect: proved
void src_outputs_of_a_discarded_fragment() { r = 1; if (n.x > 0) give_up(); r = 2; }
void tgt_outputs_of_a_discarded_fragment() { r = 2; if (n.x > 0) discard; }

// expect: refuted
void src_lost_discard() { if (n.x == 4242) discard; r = 1; }
void tgt_lost_discard() { r = 1; }

// expect: refuted
void src_store_before_discard() { seen = 1; if (n.x > 0) discard; }
void tgt_store_before_discard() { if (n.x > 0) discard; seen = 1; }

// expect: proved
void src_unwritten_output() { if (n.x > 0) r = 1; }
void tgt_unwritten_output() { r = 1; }

// expect: refuted
void src_written_output() { r = 1; }
void tgt_written_output() { if (n.x > 0) r = 1; }

// expect: proved
void src_endless_loop_goes() { while (n.x > 0) {} r = 1; }
void tgt_endless_loop_goes() { r = 1; }

// expect: refuted
void src_loop_becomes_endless() { r = 1; }
void tgt_loop_becomes_endless() { while (n.x > 0) {} r = 1; }

// expect: refuted
void src_late_fault() { int s = 0; for (int i = 0; i < n.x; i++) s += i; r = s; }
void tgt_late_fault() { int s = 0; for (int i = 0; i < n.x; i++) s += i == 40 ? 0 : i; r = s; }

#define SEARCH(after_each_row) \
  bool stop = false; int v = 1; \
  for (int y = 0; y < 2; y++) { \
    for (int x = 0; x < 2; x++) if (n.x == 2 * y + x) { v = n.x + 10; stop = true; break; } \
    after_each_row; \
  } \
  r = v;

// expect: proved
void src_flag_leaves() { SEARCH(if (stop) break) }
void tgt_flag_leaves() { r = uint(n.x) < 4u ? n.x + 10 : 1; }

// expect: proved
void src_flag_is_carried() { SEARCH(if (!stop) continue; v += 100) }
void tgt_flag_is_carried() { r = uint(n.x) < 2u ? n.x + 210 : uint(n.x) < 4u ? n.x + 110 : 1; }

// expect: refuted
void src_flag_is_ignored() { SEARCH(if (stop) v++) }
void tgt_flag_is_ignored() { SEARCH(if (stop) { v++; break; }) }
