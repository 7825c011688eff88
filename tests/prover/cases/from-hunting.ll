; What real passes do to mutants, and assay once took for faults.
target datalayout = "e-p3:32:32"

declare i32 @printf(ptr, ...)
declare ptr @strcat(ptr, ptr)
declare ptr @reserve(i64) allocsize(0)
declare i64 @llvm.objectsize.i64.p0(ptr, i1, i1, i1)

; expect: proved
define i32 @src_format_is_read(ptr %format, i32 %x) {
  %n = call i32 (ptr, ...) @printf(ptr %format, i32 %x)
  ret i32 %n
}
define i32 @tgt_format_is_read(ptr %format, i32 %x) {
  %n = call i32 (ptr, ...) @printf(ptr noundef nonnull dereferenceable(1) %format, i32 %x)
  ret i32 %n
}

; expect: unknown
define void @src_needs_of_a_known_function(ptr %to, ptr %from) {
  call ptr @strcat(ptr %to, ptr %from)
  ret void
}
define void @tgt_needs_of_a_known_function(ptr %to, ptr %from) {
  call ptr @strcat(ptr noundef nonnull dereferenceable(1) %to, ptr noundef nonnull %from)
  ret void
}

; The reference says "at least", and passes take the size to be exact.
; expect: unknown
define i64 @src_size_from_allocsize() {
  %p = call ptr @reserve(i64 8)
  %size = call i64 @llvm.objectsize.i64.p0(ptr %p, i1 false, i1 false, i1 false)
  ret i64 %size
}
define i64 @tgt_size_from_allocsize() {
  %p = call ptr @reserve(i64 8)
  ret i64 8
}

; expect: unknown
define i8 @src_value_of_an_event_is_written_back(ptr %p) {
  %v = load atomic volatile i8, ptr %p seq_cst, align 1
  store atomic i8 %v, ptr %p unordered, align 1
  ret i8 %v
}
define i8 @tgt_value_of_an_event_is_written_back(ptr %p) {
  %v = load atomic volatile i8, ptr %p seq_cst, align 1
  ret i8 %v
}

; expect: unknown
define i1 @src_compared_in_the_narrow_space(ptr addrspace(3) %a, ptr addrspace(3) %b) {
  %x = addrspacecast ptr addrspace(3) %a to ptr
  %y = addrspacecast ptr addrspace(3) %b to ptr
  %same = icmp eq ptr %x, %y
  ret i1 %same
}
define i1 @tgt_compared_in_the_narrow_space(ptr addrspace(3) %a, ptr addrspace(3) %b) {
  %same = icmp eq ptr addrspace(3) %a, %b
  ret i1 %same
}

; expect: proved|unknown
define void @src_pointer_of_another_space_is_written_back(ptr %p) {
  %v = load ptr addrspace(1), ptr %p
  store ptr addrspace(1) %v, ptr %p
  ret void
}
define void @tgt_pointer_of_another_space_is_written_back(ptr %p) {
  ret void
}

; expect: unknown
define half @src_reciprocal_overflows(half %a, half %b) {
  call ptr @reserve(i64 1)
  %r = fdiv arcp nnan half %a, %b
  ret half %r
}
define half @tgt_reciprocal_overflows(half %a, half %b) {
  call ptr @reserve(i64 1)
  %i = fdiv arcp nnan half 1.0, %b
  %r = fmul arcp nnan half %a, %i
  ret half %r
}
