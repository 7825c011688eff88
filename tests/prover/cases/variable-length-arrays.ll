; Arrays whose life llvm.stacksave and llvm.stackrestore bound.

declare void @use(ptr)

; expect: proved
define i32 @src_array_promoted(i32 noundef %n) {
  %s = call ptr @llvm.stacksave.p0()
  %a = alloca i32, i32 %n
  store i32 1, ptr %a
  %r = load i32, ptr %a
  call void @llvm.stackrestore.p0(ptr %s)
  ret i32 %r
}
define i32 @tgt_array_promoted(i32 noundef %n) {
  ret i32 1
}

; expect: proved
define i32 @src_restore_dropped(i32 noundef %n) {
  %s = call ptr @llvm.stacksave.p0()
  %a = alloca i32, i32 %n
  store i32 1, ptr %a
  call void @use(ptr %a)
  %r = load i32, ptr %a
  call void @llvm.stackrestore.p0(ptr %s)
  ret i32 %r
}
define i32 @tgt_restore_dropped(i32 noundef %n) {
  %a = alloca i32, i32 %n
  store i32 1, ptr %a
  call void @use(ptr %a)
  %r = load i32, ptr %a
  ret i32 %r
}

; expect: proved
define i32 @src_array_made_before_the_save(i32 noundef %n) {
  %a = alloca i32, i32 %n
  store i32 1, ptr %a
  call void @use(ptr %a)
  %r = load i32, ptr %a
  ret i32 %r
}
define i32 @tgt_array_made_before_the_save(i32 noundef %n) {
  %a = alloca i32, i32 %n
  store i32 1, ptr %a
  %s = call ptr @llvm.stacksave.p0()
  call void @use(ptr %a)
  call void @llvm.stackrestore.p0(ptr %s)
  %r = load i32, ptr %a
  ret i32 %r
}

; expect: refuted
define i32 @src_load_sinks_past_the_restore(i32 noundef %n) {
  %s = call ptr @llvm.stacksave.p0()
  %a = alloca i32, i32 %n
  store i32 1, ptr %a
  call void @use(ptr %a)
  %r = load i32, ptr %a
  call void @llvm.stackrestore.p0(ptr %s)
  ret i32 %r
}
define i32 @tgt_load_sinks_past_the_restore(i32 noundef %n) {
  %s = call ptr @llvm.stacksave.p0()
  %a = alloca i32, i32 %n
  store i32 1, ptr %a
  call void @use(ptr %a)
  call void @llvm.stackrestore.p0(ptr %s)
  %r = load i32, ptr %a
  ret i32 %r
}

; expect: refuted
define i32 @src_call_sinks_past_the_restore(i32 noundef %n) {
  %s = call ptr @llvm.stacksave.p0()
  %a = alloca i32, i32 %n
  store i32 1, ptr %a
  call void @use(ptr %a)
  call void @llvm.stackrestore.p0(ptr %s)
  ret i32 0
}
define i32 @tgt_call_sinks_past_the_restore(i32 noundef %n) {
  %s = call ptr @llvm.stacksave.p0()
  %a = alloca i32, i32 %n
  store i32 1, ptr %a
  call void @llvm.stackrestore.p0(ptr %s)
  call void @use(ptr %a)
  ret i32 0
}

; expect: refuted
define i32 @src_save_rises_above_the_array(i32 noundef %n) {
  %a = alloca i32, i32 %n
  store i32 1, ptr %a
  %s = call ptr @llvm.stacksave.p0()
  call void @llvm.stackrestore.p0(ptr %s)
  %r = load i32, ptr %a
  ret i32 %r
}
define i32 @tgt_save_rises_above_the_array(i32 noundef %n) {
  %s = call ptr @llvm.stacksave.p0()
  %a = alloca i32, i32 %n
  store i32 1, ptr %a
  call void @llvm.stackrestore.p0(ptr %s)
  %r = load i32, ptr %a
  ret i32 %r
}

; expect: unsupported
define i32 @src_restored_to_an_array(i32 noundef %n) {
  %a = alloca i32, i32 %n
  store i32 1, ptr %a
  ret i32 0
}
define i32 @tgt_restored_to_an_array(i32 noundef %n) {
  %a = alloca i32, i32 %n
  store i32 1, ptr %a
  call void @llvm.stackrestore.p0(ptr %a)
  ret i32 0
}
