; What the comparisons of <string.h> read.

@word = constant [4 x i8] c"ab\00\00"
declare i32 @strncmp(ptr, ptr, i64)
declare i32 @memcmp(ptr, ptr, i64)

; They differ only if the second byte is poison and the first settles the matter.
; expect: unknown
define i1 @src_poison_past_the_difference(ptr dereferenceable(4) %p) {
  %order = call i32 @strncmp(ptr %p, ptr @word, i64 2)
  %same = icmp eq i32 %order, 0
  ret i1 %same
}
define i1 @tgt_poison_past_the_difference(ptr dereferenceable(4) %p) {
  %order = call i32 @memcmp(ptr %p, ptr @word, i64 2)
  %same = icmp eq i32 %order, 0
  ret i1 %same
}

; expect: refuted ub
define i1 @src_reads_past_the_end(ptr %p) {
  %order = call i32 @strncmp(ptr %p, ptr @word, i64 2)
  %same = icmp eq i32 %order, 0
  ret i1 %same
}
define i1 @tgt_reads_past_the_end(ptr %p) {
  %order = call i32 @memcmp(ptr %p, ptr @word, i64 2)
  %same = icmp eq i32 %order, 0
  ret i1 %same
}

; expect: refuted value
define i1 @src_compares_too_little(ptr %p) {
  %order = call i32 @memcmp(ptr %p, ptr @word, i64 2)
  %same = icmp eq i32 %order, 0
  ret i1 %same
}
define i1 @tgt_compares_too_little(ptr %p) {
  %order = call i32 @memcmp(ptr %p, ptr @word, i64 1)
  %same = icmp eq i32 %order, 0
  ret i1 %same
}
