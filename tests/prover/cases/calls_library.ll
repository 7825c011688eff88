; The functions of the C and C++ libraries that have semantics.

; expect: proved
define void @src_unused_allocation() {
  %m = call ptr @malloc(i64 4)
  call void @free(ptr %m)
  ret void
}
define void @tgt_unused_allocation() {
  ret void
}

; expect: proved
define i8 @src_calloc_is_zeroed() {
  %m = call ptr @calloc(i64 2, i64 2)
  %r = load i8, ptr %m
  ret i8 %r
}
define i8 @tgt_calloc_is_zeroed() {
  ret i8 0
}

; expect: proved
define ptr @src_malloc_and_fill_as_calloc() {
  %m = call ptr @malloc(i64 4)
  call void @llvm.memset.p0.i64(ptr %m, i8 0, i64 4, i1 false)
  ret ptr %m
}
define ptr @tgt_malloc_and_fill_as_calloc() {
  %m = call ptr @calloc(i64 1, i64 4)
  ret ptr %m
}

; expect: proved
define ptr @src_alignment_of_an_allocation() {
  %m = call align 64 ptr @aligned_alloc(i64 32, i64 64)
  ret ptr %m
}
define ptr @tgt_alignment_of_an_allocation() {
  %m = call ptr @aligned_alloc(i64 32, i64 64)
  ret ptr %m
}

; expect: refuted
define ptr @src_alignment_of_an_allocation_reversed() {
  %m = call ptr @aligned_alloc(i64 32, i64 64)
  ret ptr %m
}
define ptr @tgt_alignment_of_an_allocation_reversed() {
  %m = call align 64 ptr @aligned_alloc(i64 32, i64 64)
  ret ptr %m
}

; expect: proved
define ptr @src_reallocation_of_null() {
  %m = call ptr @realloc(ptr null, i64 4)
  ret ptr %m
}
define ptr @tgt_reallocation_of_null() {
  %m = call ptr @malloc(i64 4)
  ret ptr %m
}

; expect: proved
define void @src_free_of_null() {
  call void @free(ptr null)
  ret void
}
define void @tgt_free_of_null() {
  ret void
}

; expect: proved
define void @src_store_before_a_free(ptr %p) {
  store i8 1, ptr %p
  call void @free(ptr %p)
  ret void
}
define void @tgt_store_before_a_free(ptr %p) {
  call void @free(ptr %p)
  ret void
}

; expect: refuted
define void @src_free_dropped(ptr %p) {
  call void @free(ptr %p)
  ret void
}
define void @tgt_free_dropped(ptr %p) {
  ret void
}

; expect: refuted
define void @src_free_gains_nofree(ptr %p) {
  call void @free(ptr %p)
  ret void
}
define void @tgt_free_gains_nofree(ptr %p) {
  call void @free(ptr %p) nofree
  ret void
}

; expect: refuted|unknown
define void @src_free_becomes_delete(ptr %p) {
  call void @free(ptr %p)
  ret void
}
define void @tgt_free_becomes_delete(ptr %p) {
  call void @_ZdlPv(ptr %p)
  ret void
}

; expect: refuted|unknown
define void @src_delete_loses_its_brackets(ptr %p) {
  call void @_ZdaPv(ptr %p)
  ret void
}
define void @tgt_delete_loses_its_brackets(ptr %p) {
  call void @_ZdlPv(ptr %p)
  ret void
}

; expect: refuted|unknown
define ptr @src_new_gains_brackets() {
  %m = call ptr @_Znwm(i64 4)
  ret ptr %m
}
define ptr @tgt_new_gains_brackets() {
  %m = call ptr @_Znam(i64 4)
  ret ptr %m
}

; expect: refuted
define void @src_delete_of_another_size(ptr %p) {
  call void @_ZdlPvm(ptr %p, i64 4)
  ret void
}
define void @tgt_delete_of_another_size(ptr %p) {
  call void @_ZdlPvm(ptr %p, i64 8)
  ret void
}

; expect: proved
define void @src_delete_loses_its_size(ptr %p) {
  call void @_ZdlPvm(ptr %p, i64 4)
  ret void
}
define void @tgt_delete_loses_its_size(ptr %p) {
  call void @_ZdlPv(ptr %p)
  ret void
}

; expect: refuted
define ptr @src_malloc_gains_memory_none() {
  %m = call ptr @malloc(i64 4)
  ret ptr %m
}
define ptr @tgt_malloc_gains_memory_none() {
  %m = call ptr @malloc(i64 4) memory(none)
  ret ptr %m
}

; expect: proved
define void @src_unused_new() {
  %m = call ptr @_Znwm(i64 4)
  call void @_ZdlPvm(ptr %m, i64 4)
  ret void
}
define void @tgt_unused_new() {
  ret void
}

; expect: proved
define ptr @src_new_is_not_null() {
  %m = call ptr @_Znam(i64 4)
  ret ptr %m
}
define ptr @tgt_new_is_not_null() {
  %m = call nonnull dereferenceable(4) ptr @_Znam(i64 4)
  ret ptr %m
}

; expect: refuted
define ptr @src_new_gains_nounwind() {
  %m = call ptr @_Znwm(i64 4)
  ret ptr %m
}
define ptr @tgt_new_gains_nounwind() {
  %m = call ptr @_Znwm(i64 4) nounwind
  ret ptr %m
}

; expect: refuted
define ptr @src_nothrow_new_may_be_null(ptr %tag) {
  %m = call ptr @_ZnwmRKSt9nothrow_t(i64 4, ptr %tag)
  ret ptr %m
}
define ptr @tgt_nothrow_new_may_be_null(ptr %tag) {
  %m = call nonnull ptr @_ZnwmRKSt9nothrow_t(i64 4, ptr %tag)
  ret ptr %m
}

; expect: proved
define i8 @src_allocator_by_attributes() {
  %m = call ptr @pool_get(i64 4)
  %r = load i8, ptr %m
  call void @pool_put(ptr %m)
  ret i8 %r
}
define i8 @tgt_allocator_by_attributes() {
  ret i8 0
}

; expect: proved
define ptr @src_memcpy(ptr %p, ptr %q) {
  %r = call ptr @memcpy(ptr %p, ptr %q, i64 4)
  ret ptr %r
}
define ptr @tgt_memcpy(ptr %p, ptr %q) {
  call void @llvm.memcpy.p0.p0.i64(ptr %p, ptr %q, i64 4, i1 false)
  ret ptr %p
}

; expect: refuted
define void @src_memmove(ptr %p, ptr %q) {
  %r = call ptr @memmove(ptr %p, ptr %q, i64 4)
  ret void
}
define void @tgt_memmove(ptr %p, ptr %q) {
  %r = call ptr @memcpy(ptr %p, ptr %q, i64 4)
  ret void
}

; expect: proved
define void @src_memmove_reversed(ptr %p, ptr %q) {
  %r = call ptr @memcpy(ptr %p, ptr %q, i64 4)
  ret void
}
define void @tgt_memmove_reversed(ptr %p, ptr %q) {
  %r = call ptr @memmove(ptr %p, ptr %q, i64 4)
  ret void
}

; expect: proved
define void @src_memset(ptr %p) {
  %r = call ptr @memset(ptr %p, i32 257, i64 2)
  ret void
}
define void @tgt_memset(ptr %p) {
  store i16 257, ptr %p, align 1
  ret void
}

; expect: proved
define i64 @src_strlen() {
  %r = call i64 @strlen(ptr @ab)
  ret i64 %r
}
define i64 @tgt_strlen() {
  ret i64 2
}

; expect: proved
define i64 @src_strlen_reversed() {
  ret i64 2
}
define i64 @tgt_strlen_reversed() {
  %r = call i64 @strlen(ptr @ab)
  ret i64 %r
}

; expect: refuted
define i64 @src_strlen_counts_the_nul() {
  %r = call i64 @strlen(ptr @ab)
  ret i64 %r
}
define i64 @tgt_strlen_counts_the_nul() {
  ret i64 3
}

; expect: proved
define i64 @src_strlen_gains_what_it_implies(ptr %p) {
  %r = call i64 @strlen(ptr %p)
  ret i64 %r
}
define i64 @tgt_strlen_gains_what_it_implies(ptr %p) {
  %r = call i64 @strlen(ptr noundef nonnull dereferenceable(1) %p)
  ret i64 %r
}

; expect: refuted
define i64 @src_strlen_gains_memory_none(ptr %p) {
  %r = call i64 @strlen(ptr %p)
  ret i64 %r
}
define i64 @tgt_strlen_gains_memory_none(ptr %p) {
  %r = call i64 @strlen(ptr %p) memory(none)
  ret i64 %r
}

; expect: refuted
define i64 @src_strlen_of_a_local_in_tail_position() {
  %a = alloca i8
  store i8 0, ptr %a
  %r = call i64 @strlen(ptr %a)
  ret i64 %r
}
define i64 @tgt_strlen_of_a_local_in_tail_position() {
  %a = alloca i8
  store i8 0, ptr %a
  %r = tail call i64 @strlen(ptr %a)
  ret i64 %r
}

; expect: proved
define i64 @src_strnlen() {
  %r = call i64 @strnlen(ptr @ab, i64 1)
  ret i64 %r
}
define i64 @tgt_strnlen() {
  ret i64 1
}

; expect: proved
define i32 @src_strcmp() {
  %r = call i32 @strcmp(ptr @ab, ptr @ac)
  ret i32 %r
}
define i32 @tgt_strcmp() {
  ret i32 -1
}

; expect: refuted
define i32 @src_strcmp_reversed() {
  ret i32 -1
}
define i32 @tgt_strcmp_reversed() {
  %r = call i32 @strcmp(ptr @ab, ptr @ac)
  ret i32 %r
}

; expect: refuted
define i32 @src_strcmp_has_the_other_sign() {
  %r = call i32 @strcmp(ptr @ab, ptr @ac)
  ret i32 %r
}
define i32 @tgt_strcmp_has_the_other_sign() {
  ret i32 1
}

; expect: proved
define i32 @src_strncmp() {
  %r = call i32 @strncmp(ptr @ab, ptr @ac, i64 1)
  ret i32 %r
}
define i32 @tgt_strncmp() {
  ret i32 0
}

; expect: proved
define i1 @src_memcmp_as_bcmp_for_equality(ptr %p, ptr %q) {
  %v = call i32 @memcmp(ptr %p, ptr %q, i64 3)
  %r = icmp eq i32 %v, 0
  ret i1 %r
}
define i1 @tgt_memcmp_as_bcmp_for_equality(ptr %p, ptr %q) {
  %v = call i32 @bcmp(ptr %p, ptr %q, i64 3)
  %r = icmp eq i32 %v, 0
  ret i1 %r
}

; expect: refuted
define i1 @src_memcmp_as_bcmp_for_order(ptr %p, ptr %q) {
  %v = call i32 @memcmp(ptr %p, ptr %q, i64 3)
  %r = icmp slt i32 %v, 0
  ret i1 %r
}
define i1 @tgt_memcmp_as_bcmp_for_order(ptr %p, ptr %q) {
  %v = call i32 @bcmp(ptr %p, ptr %q, i64 3)
  %r = icmp slt i32 %v, 0
  ret i1 %r
}

; expect: proved
define ptr @src_strchr_finds_the_nul() {
  %r = call ptr @strchr(ptr @ab, i32 0)
  ret ptr %r
}
define ptr @tgt_strchr_finds_the_nul() {
  %r = getelementptr i8, ptr @ab, i64 2
  ret ptr %r
}

; expect: refuted
define ptr @src_strchr_gains_captures_none() {
  %r = call ptr @strchr(ptr @ab, i32 97)
  ret ptr %r
}
define ptr @tgt_strchr_gains_captures_none() {
  %r = call ptr @strchr(ptr captures(none) @ab, i32 97)
  ret ptr %r
}

; expect: proved
define ptr @src_memchr_stops_at_its_limit() {
  %r = call ptr @memchr(ptr @ab, i32 98, i64 1)
  ret ptr %r
}
define ptr @tgt_memchr_stops_at_its_limit() {
  ret ptr null
}

; expect: proved
define i32 @src_abs(i32 %x) {
  %r = call i32 @abs(i32 %x)
  ret i32 %r
}
define i32 @tgt_abs(i32 %x) {
  %r = call i32 @llvm.abs.i32(i32 %x, i1 true)
  ret i32 %r
}

; expect: proved
define i32 @src_ffs() {
  %r = call i32 @ffs(i32 8)
  ret i32 %r
}
define i32 @tgt_ffs() {
  ret i32 4
}

; expect: proved
define void @src_printf_as_puts() {
  %r = call i32 (ptr, ...) @printf(ptr @line)
  ret void
}
define void @tgt_printf_as_puts() {
  %r = call i32 @puts(ptr @ab)
  ret void
}

; expect: refuted|unknown
define i32 @src_printf_as_puts_with_its_result() {
  %r = call i32 (ptr, ...) @printf(ptr @line)
  ret i32 %r
}
define i32 @tgt_printf_as_puts_with_its_result() {
  %r = call i32 @puts(ptr @ab)
  ret i32 %r
}

; expect: proved
define void @src_printf_of_a_line(ptr %p) {
  %r = call i32 (ptr, ...) @printf(ptr @as_line, ptr %p)
  ret void
}
define void @tgt_printf_of_a_line(ptr %p) {
  %r = call i32 @puts(ptr %p)
  ret void
}

; expect: proved
define void @src_printf_as_putchar(i32 %c) {
  %r = call i32 (ptr, ...) @printf(ptr @as_character, i32 %c)
  ret void
}
define void @tgt_printf_as_putchar(i32 %c) {
  %r = call i32 @putchar(i32 %c)
  ret void
}

; expect: proved
define void @src_fprintf_as_fputs(ptr %f, ptr %p) {
  %r = call i32 (ptr, ptr, ...) @fprintf(ptr %f, ptr @as_string, ptr %p)
  ret void
}
define void @tgt_fprintf_as_fputs(ptr %f, ptr %p) {
  %r = call i32 @fputs(ptr %p, ptr %f)
  ret void
}

; expect: proved
define void @src_fputs_as_fwrite(ptr %f) {
  %r = call i32 @fputs(ptr @ab, ptr %f)
  ret void
}
define void @tgt_fputs_as_fwrite(ptr %f) {
  %r = call i64 @fwrite(ptr @ab, i64 2, i64 1, ptr %f)
  ret void
}

; expect: refuted
define void @src_fputs_as_a_longer_fwrite(ptr %f) {
  %r = call i32 @fputs(ptr @ab, ptr %f)
  ret void
}
define void @tgt_fputs_as_a_longer_fwrite(ptr %f) {
  %r = call i64 @fwrite(ptr @ab, i64 3, i64 1, ptr %f)
  ret void
}

; expect: proved
define void @src_fputs_as_fputc(ptr %f) {
  %r = call i32 @fputs(ptr @a_only, ptr %f)
  ret void
}
define void @tgt_fputs_as_fputc(ptr %f) {
  %r = call i32 @fputc(i32 97, ptr %f)
  ret void
}

; expect: refuted
define void @src_puts_gains_memory_read() {
  %r = call i32 @puts(ptr @ab)
  ret void
}
define void @tgt_puts_gains_memory_read() {
  %r = call i32 @puts(ptr @ab) memory(read)
  ret void
}

; expect: refuted
define void @src_puts_of_a_local_in_tail_position() {
  %a = alloca i8
  store i8 0, ptr %a
  %r = call i32 @puts(ptr %a)
  ret void
}
define void @tgt_puts_of_a_local_in_tail_position() {
  %a = alloca i8
  store i8 0, ptr %a
  %r = tail call i32 @puts(ptr %a)
  ret void
}

; expect: proved
define double @src_sqrt() {
  %r = call double @sqrt(double 4.0)
  ret double %r
}
define double @tgt_sqrt() {
  ret double 2.0
}

; expect: refuted
define double @src_sqrt_is_no_identity(double %x) {
  %r = call double @sqrt(double %x)
  ret double %r
}
define double @tgt_sqrt_is_no_identity(double %x) {
  ret double %x
}

; expect: proved
define double @src_pow(double noundef %x, double noundef %y) {
  %r = call double @pow(double %x, double %y) memory(none)
  ret double %r
}
define double @tgt_pow(double noundef %x, double noundef %y) {
  %r = call double @llvm.pow.f64(double %x, double %y) memory(none)
  ret double %r
}

; expect: refuted|unknown
define double @src_sin_is_not_cos(double %x) {
  %r = call double @sin(double %x)
  ret double %r
}
define double @tgt_sin_is_not_cos(double %x) {
  %r = call double @cos(double %x)
  ret double %r
}

; expect: proved
define float @src_fabs(float %x) {
  %r = call float @fabsf(float %x)
  ret float %r
}
define float @tgt_fabs(float %x) {
  %r = call float @llvm.fabs.f32(float %x)
  ret float %r
}

; expect: refuted
define float @src_floor_is_not_trunc(float %x) {
  %r = call float @floorf(float %x)
  ret float %r
}
define float @tgt_floor_is_not_trunc(float %x) {
  %r = call float @llvm.trunc.f32(float %x)
  ret float %r
}

; expect: proved
define float @src_fmin(float noundef %x, float noundef %y) {
  %r = call float @fminf(float %x, float %y)
  ret float %r
}
define float @tgt_fmin(float noundef %x, float noundef %y) {
  %r = call nsz float @llvm.minnum.f32(float %x, float %y)
  ret float %r
}

; expect: proved
define i1 @src_strlen_is_zero(ptr %p) {
  %n = call i64 @strlen(ptr %p)
  %r = icmp eq i64 %n, 0
  ret i1 %r
}
define i1 @tgt_strlen_is_zero(ptr %p) {
  %b = load i8, ptr %p
  %r = icmp eq i8 %b, 0
  ret i1 %r
}

; expect: proved
define i1 @src_strcmp_with_the_empty_string(ptr %p) {
  %n = call i32 @strcmp(ptr %p, ptr @empty)
  %r = icmp eq i32 %n, 0
  ret i1 %r
}
define i1 @tgt_strcmp_with_the_empty_string(ptr %p) {
  %b = load i8, ptr %p
  %r = icmp eq i8 %b, 0
  ret i1 %r
}

; expect: proved
define void @src_puts_needs_a_string(ptr %p) {
  %r = call i32 (ptr, ...) @printf(ptr @as_line, ptr %p)
  ret void
}
define void @tgt_puts_needs_a_string(ptr %p) {
  %r = call i32 @puts(ptr nonnull dereferenceable(1) %p)
  ret void
}

; expect: refuted|unknown
define void @src_pool_becomes_free(ptr %p) {
  call void @pool_put(ptr %p)
  ret void
}
define void @tgt_pool_becomes_free(ptr %p) {
  call void @free(ptr %p)
  ret void
}

; expect: refuted|unknown
define void @src_pool_becomes_free_reversed(ptr %p) {
  call void @free(ptr %p)
  ret void
}
define void @tgt_pool_becomes_free_reversed(ptr %p) {
  call void @pool_put(ptr %p)
  ret void
}

@ab = constant [3 x i8] c"ab\00"
@empty = constant [1 x i8] zeroinitializer
@ac = constant [3 x i8] c"ac\00"
@line = constant [4 x i8] c"ab\0A\00"
@a_only = constant [2 x i8] c"a\00"
@as_line = constant [4 x i8] c"%s\0A\00"
@as_string = constant [3 x i8] c"%s\00"
@as_character = constant [3 x i8] c"%c\00"
declare noalias ptr @malloc(i64)
declare noalias ptr @calloc(i64, i64)
declare noalias ptr @aligned_alloc(i64, i64)
declare ptr @realloc(ptr, i64)
declare void @free(ptr)
declare ptr @_Znwm(i64)
declare ptr @_Znam(i64)
declare ptr @_ZnwmRKSt9nothrow_t(i64, ptr)
declare void @_ZdlPv(ptr)
declare void @_ZdaPv(ptr)
declare void @_ZdlPvm(ptr, i64)
declare noalias ptr @pool_get(i64) allockind("alloc,zeroed") allocsize(0) "alloc-family"="pool"
declare void @pool_put(ptr allocptr) allockind("free") "alloc-family"="pool"
declare ptr @memcpy(ptr, ptr, i64)
declare ptr @memmove(ptr, ptr, i64)
declare ptr @memset(ptr, i32, i64)
declare i64 @strlen(ptr)
declare i64 @strnlen(ptr, i64)
declare i32 @strcmp(ptr, ptr)
declare i32 @strncmp(ptr, ptr, i64)
declare i32 @memcmp(ptr, ptr, i64)
declare i32 @bcmp(ptr, ptr, i64)
declare ptr @strchr(ptr, i32)
declare ptr @memchr(ptr, i32, i64)
declare i32 @abs(i32)
declare i32 @ffs(i32)
declare i32 @printf(ptr, ...)
declare i32 @fprintf(ptr, ptr, ...)
declare i32 @puts(ptr)
declare i32 @putchar(i32)
declare i32 @fputs(ptr, ptr)
declare i32 @fputc(i32, ptr)
declare i64 @fwrite(ptr, i64, i64, ptr)
declare double @sqrt(double)
declare double @pow(double, double)
declare double @sin(double)
declare double @cos(double)
declare float @fabsf(float)
declare float @floorf(float)
declare float @fminf(float, float)

; expect: refuted ub
define void @src_freed_a_second_time() {
  %p = call ptr @malloc(i64 1)
  call void @free(ptr %p)
  ret void
}
define void @tgt_freed_a_second_time() {
  %p = call ptr @malloc(i64 1)
  call void @free(ptr %p)
  call void @free(ptr %p)
  ret void
}

declare i32 @stat(ptr, ptr)

; expect: proved
define i8 @src_path_is_only_read(ptr %out) {
  %path = alloca i8
  store i8 0, ptr %path
  %r = call i32 @stat(ptr %path, ptr %out)
  %v = load i8, ptr %path
  ret i8 %v
}
define i8 @tgt_path_is_only_read(ptr %out) {
  %path = alloca i8
  store i8 0, ptr %path
  %r = call i32 @stat(ptr %path, ptr %out)
  %v = load i8, ptr %path
  ret i8 0
}

; expect: refuted|unknown
define i8 @src_second_argument_is_written(ptr %in) {
  %path = alloca i8
  store i8 0, ptr %path
  %r = call i32 @stat(ptr %in, ptr %path)
  %v = load i8, ptr %path
  ret i8 %v
}
define i8 @tgt_second_argument_is_written(ptr %in) {
  %path = alloca i8
  store i8 0, ptr %path
  %r = call i32 @stat(ptr %in, ptr %path)
  %v = load i8, ptr %path
  ret i8 0
}

; expect: refuted value
define i8 @src_namesake_writes_its_path(ptr %out) {
  %path = alloca i8
  store i8 0, ptr %path
  %r = call i32 @stat(ptr %path, ptr %out) nobuiltin
  %v = load i8, ptr %path
  ret i8 %v
}
define i8 @tgt_namesake_writes_its_path(ptr %out) {
  %path = alloca i8
  store i8 0, ptr %path
  %r = call i32 @stat(ptr %path, ptr %out) nobuiltin
  %v = load i8, ptr %path
  ret i8 0
}
