; What only other threads could tell, in functions without atomics.

; The second byte keeps its value, but another thread may be writing it.
; expect: unknown
define void @src_store_widened(ptr %p) {
  %x = load i16, ptr %p
  store i8 1, ptr %p
  ret void
}
define void @tgt_store_widened(ptr %p) {
  %x = load <2 x i8>, ptr %p
  %y = insertelement <2 x i8> %x, i8 1, i32 0
  store <2 x i8> %y, ptr %p
  ret void
}

; expect: proved
define void @src_thread_local_store_widened() {
  %x = load i16, ptr @own
  store i8 1, ptr @own
  ret void
}
define void @tgt_thread_local_store_widened() {
  %x = load <2 x i8>, ptr @own
  %y = insertelement <2 x i8> %x, i8 1, i32 0
  store <2 x i8> %y, ptr @own
  ret void
}

; expect: proved
define void @src_writable_store_widened(ptr noalias writable dereferenceable(2) %p) {
  %x = load i16, ptr %p
  store i8 1, ptr %p
  ret void
}
define void @tgt_writable_store_widened(ptr noalias writable dereferenceable(2) %p) {
  %x = load <2 x i8>, ptr %p
  %y = insertelement <2 x i8> %x, i8 1, i32 0
  store <2 x i8> %y, ptr %p
  ret void
}

@own = external thread_local global i16
