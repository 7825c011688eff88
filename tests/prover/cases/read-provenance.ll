; A pointer that may be captured for reading, as rustc marks each shared reference.

; expect: refuted value
define i8 @src_stored(ptr %out, ptr noundef captures(address, read_provenance) %p) {
  store ptr %p, ptr %out
  ret i8 0
}
define i8 @tgt_stored(ptr %out, ptr noundef captures(address, read_provenance) %p) {
  store ptr %p, ptr %out
  ret i8 1
}

; expect: proved
define ptr @src_returned(ptr noundef captures(address, read_provenance) %p) {
  %same = getelementptr i8, ptr %p, i64 0
  ret ptr %same
}
define ptr @tgt_returned(ptr noundef captures(address, read_provenance) %p) {
  ret ptr %p
}

; expect: refuted ub
define ptr @src_promise_added(ptr noundef %p) {
  ret ptr %p
}
define ptr @tgt_promise_added(ptr noundef captures(address, read_provenance) %p) {
  ret ptr %p
}
