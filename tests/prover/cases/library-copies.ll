; Library calls that are a memcpy or a memset, since their string or their sizes are known.

@text = constant [4 x i8] c"abc\00"
@padded = constant [6 x i8] c"abc\00\00\00"
@other = constant [4 x i8] c"abd\00"

declare ptr @strcpy(ptr, ptr)
declare ptr @stpcpy(ptr, ptr)
declare ptr @strncpy(ptr, ptr, i64)
declare ptr @stpncpy(ptr, ptr, i64)
declare ptr @mempcpy(ptr, ptr, i64)
declare ptr @__memcpy_chk(ptr, ptr, i64, i64)
declare ptr @__memmove_chk(ptr, ptr, i64, i64)
declare ptr @__memset_chk(ptr, i32, i64, i64)
declare ptr @__strcpy_chk(ptr, ptr, i64)
declare void @llvm.memcpy.p0.p0.i64(ptr, ptr, i64, i1)
declare void @llvm.memset.p0.i64(ptr, i8, i64, i1)

; expect: proved
define ptr @src_strcpy(ptr noundef %p, ptr noundef %q, i64 noundef %n) {
  %r = call ptr @strcpy(ptr %p, ptr @text)
  ret ptr %r
}
define ptr @tgt_strcpy(ptr noundef %p, ptr noundef %q, i64 noundef %n) {
  call void @llvm.memcpy.p0.p0.i64(ptr %p, ptr @text, i64 4, i1 false)
  ret ptr %p
}

; expect: refuted memory
define ptr @src_strcpy_without_nul(ptr noundef %p, ptr noundef %q, i64 noundef %n) {
  %r = call ptr @strcpy(ptr %p, ptr @text)
  ret ptr %r
}
define ptr @tgt_strcpy_without_nul(ptr noundef %p, ptr noundef %q, i64 noundef %n) {
  call void @llvm.memcpy.p0.p0.i64(ptr %p, ptr @text, i64 3, i1 false)
  ret ptr %p
}

; expect: refuted memory
define ptr @src_strcpy_of_another(ptr noundef %p, ptr noundef %q, i64 noundef %n) {
  %r = call ptr @strcpy(ptr %p, ptr @text)
  ret ptr %r
}
define ptr @tgt_strcpy_of_another(ptr noundef %p, ptr noundef %q, i64 noundef %n) {
  call void @llvm.memcpy.p0.p0.i64(ptr %p, ptr @other, i64 4, i1 false)
  ret ptr %p
}

; expect: unknown
define ptr @src_strcpy_of_unknown(ptr noundef %p, ptr noundef %q, i64 noundef %n) {
  %r = call ptr @strcpy(ptr %p, ptr %q)
  ret ptr %r
}
define ptr @tgt_strcpy_of_unknown(ptr noundef %p, ptr noundef %q, i64 noundef %n) {
  call void @llvm.memcpy.p0.p0.i64(ptr %p, ptr %q, i64 4, i1 false)
  ret ptr %p
}

; expect: proved
define ptr @src_stpcpy(ptr noundef %p, ptr noundef %q, i64 noundef %n) {
  %r = call ptr @stpcpy(ptr %p, ptr @text)
  ret ptr %r
}
define ptr @tgt_stpcpy(ptr noundef %p, ptr noundef %q, i64 noundef %n) {
  call void @llvm.memcpy.p0.p0.i64(ptr %p, ptr @text, i64 4, i1 false)
  %r = getelementptr i8, ptr %p, i64 3
  ret ptr %r
}

; expect: refuted value
define ptr @src_stpcpy_past_nul(ptr noundef %p, ptr noundef %q, i64 noundef %n) {
  %r = call ptr @stpcpy(ptr %p, ptr @text)
  ret ptr %r
}
define ptr @tgt_stpcpy_past_nul(ptr noundef %p, ptr noundef %q, i64 noundef %n) {
  call void @llvm.memcpy.p0.p0.i64(ptr %p, ptr @text, i64 4, i1 false)
  %r = getelementptr i8, ptr %p, i64 4
  ret ptr %r
}

; expect: proved
define ptr @src_strncpy_cuts(ptr noundef %p, ptr noundef %q, i64 noundef %n) {
  %r = call ptr @strncpy(ptr %p, ptr @text, i64 2)
  ret ptr %r
}
define ptr @tgt_strncpy_cuts(ptr noundef %p, ptr noundef %q, i64 noundef %n) {
  call void @llvm.memcpy.p0.p0.i64(ptr %p, ptr @text, i64 2, i1 false)
  ret ptr %p
}

; expect: proved
define ptr @src_strncpy_pads(ptr noundef %p, ptr noundef %q, i64 noundef %n) {
  %r = call ptr @strncpy(ptr %p, ptr @text, i64 6)
  ret ptr %r
}
define ptr @tgt_strncpy_pads(ptr noundef %p, ptr noundef %q, i64 noundef %n) {
  call void @llvm.memcpy.p0.p0.i64(ptr %p, ptr @padded, i64 6, i1 false)
  ret ptr %p
}

; expect: refuted memory
define ptr @src_strncpy_unpadded(ptr noundef %p, ptr noundef %q, i64 noundef %n) {
  %r = call ptr @strncpy(ptr %p, ptr @text, i64 6)
  ret ptr %r
}
define ptr @tgt_strncpy_unpadded(ptr noundef %p, ptr noundef %q, i64 noundef %n) {
  call void @llvm.memcpy.p0.p0.i64(ptr %p, ptr @text, i64 4, i1 false)
  ret ptr %p
}

; expect: proved
define ptr @src_stpncpy_pads(ptr noundef %p, ptr noundef %q, i64 noundef %n) {
  %r = call ptr @stpncpy(ptr %p, ptr @text, i64 6)
  ret ptr %r
}
define ptr @tgt_stpncpy_pads(ptr noundef %p, ptr noundef %q, i64 noundef %n) {
  call void @llvm.memcpy.p0.p0.i64(ptr %p, ptr @padded, i64 6, i1 false)
  %r = getelementptr i8, ptr %p, i64 3
  ret ptr %r
}

; expect: proved
define ptr @src_mempcpy(ptr noundef %p, ptr noundef %q, i64 noundef %n) {
  %r = call ptr @mempcpy(ptr %p, ptr %q, i64 %n)
  ret ptr %r
}
define ptr @tgt_mempcpy(ptr noundef %p, ptr noundef %q, i64 noundef %n) {
  call void @llvm.memcpy.p0.p0.i64(ptr %p, ptr %q, i64 %n, i1 false)
  %r = getelementptr i8, ptr %p, i64 %n
  ret ptr %r
}

; expect: proved
define ptr @src_checked_fits(ptr noundef %p, ptr noundef %q, i64 noundef %n) {
  %r = call ptr @__memcpy_chk(ptr %p, ptr %q, i64 8, i64 8)
  ret ptr %r
}
define ptr @tgt_checked_fits(ptr noundef %p, ptr noundef %q, i64 noundef %n) {
  call void @llvm.memcpy.p0.p0.i64(ptr %p, ptr %q, i64 8, i1 false)
  ret ptr %p
}

; expect: unknown|refuted
define ptr @src_checked_aborts(ptr noundef %p, ptr noundef %q, i64 noundef %n) {
  %r = call ptr @__memcpy_chk(ptr %p, ptr %q, i64 8, i64 7)
  ret ptr %r
}
define ptr @tgt_checked_aborts(ptr noundef %p, ptr noundef %q, i64 noundef %n) {
  call void @llvm.memcpy.p0.p0.i64(ptr %p, ptr %q, i64 8, i1 false)
  ret ptr %p
}

; expect: unknown|refuted
define ptr @src_checked_may_abort(ptr noundef %p, ptr noundef %q, i64 noundef %n) {
  %r = call ptr @__memcpy_chk(ptr %p, ptr %q, i64 %n, i64 8)
  ret ptr %r
}
define ptr @tgt_checked_may_abort(ptr noundef %p, ptr noundef %q, i64 noundef %n) {
  call void @llvm.memcpy.p0.p0.i64(ptr %p, ptr %q, i64 %n, i1 false)
  ret ptr %p
}

; expect: proved
define ptr @src_checked_without_limit(ptr noundef %p, ptr noundef %q, i64 noundef %n) {
  %r = call ptr @__memcpy_chk(ptr %p, ptr %q, i64 %n, i64 -1)
  ret ptr %r
}
define ptr @tgt_checked_without_limit(ptr noundef %p, ptr noundef %q, i64 noundef %n) {
  call void @llvm.memcpy.p0.p0.i64(ptr %p, ptr %q, i64 %n, i1 false)
  ret ptr %p
}

; expect: refuted ub
define ptr @src_checked_move(ptr noundef %p, ptr noundef %q, i64 noundef %n) {
  %r = call ptr @__memmove_chk(ptr %p, ptr %q, i64 8, i64 8)
  ret ptr %r
}
define ptr @tgt_checked_move(ptr noundef %p, ptr noundef %q, i64 noundef %n) {
  call void @llvm.memcpy.p0.p0.i64(ptr %p, ptr %q, i64 8, i1 false)
  ret ptr %p
}

; expect: proved
define ptr @src_checked_fill(ptr noundef %p, ptr noundef %q, i64 noundef %n) {
  %r = call ptr @__memset_chk(ptr %p, i32 257, i64 8, i64 9)
  ret ptr %r
}
define ptr @tgt_checked_fill(ptr noundef %p, ptr noundef %q, i64 noundef %n) {
  call void @llvm.memset.p0.i64(ptr %p, i8 1, i64 8, i1 false)
  ret ptr %p
}

; expect: proved
define ptr @src_checked_string_fits(ptr noundef %p, ptr noundef %q, i64 noundef %n) {
  %r = call ptr @__strcpy_chk(ptr %p, ptr @text, i64 4)
  ret ptr %r
}
define ptr @tgt_checked_string_fits(ptr noundef %p, ptr noundef %q, i64 noundef %n) {
  call void @llvm.memcpy.p0.p0.i64(ptr %p, ptr @text, i64 4, i1 false)
  ret ptr %p
}

; expect: unknown|refuted
define ptr @src_checked_string_aborts(ptr noundef %p, ptr noundef %q, i64 noundef %n) {
  %r = call ptr @__strcpy_chk(ptr %p, ptr @text, i64 3)
  ret ptr %r
}
define ptr @tgt_checked_string_aborts(ptr noundef %p, ptr noundef %q, i64 noundef %n) {
  call void @llvm.memcpy.p0.p0.i64(ptr %p, ptr @text, i64 4, i1 false)
  ret ptr %p
}
