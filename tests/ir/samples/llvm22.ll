; Most of the grammar, as LLVM 22 accepts it.
source_filename = "a \22quoted\22 name.c"
target datalayout = "e-m:e-p1:32:32-p2(shared):16:16-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"
module asm "nop"
$group = comdat any
$"odd group" = comdat largest

%pair = type { i32, %inner }
%inner = type <{ i8, double }>
%"with space" = type opaque
%0 = type { ptr }
%word = type i16

/* A block
   comment. */
@0 = private unnamed_addr constant [4 x i8] c"a\\\0A\00", align 1
@"7" = internal thread_local(initialexec) global %pair { i32 -1, %inner <{ i8 255, double 1.5 }> }
@"caf\C3\A9" = weak_odr hidden global %word u0xFFFF, section "data", comdat($group), align 2, !note !0
@outside = external dso_local addrspace(1) externally_initialized global %"with space"
@maybe = extern_weak global i8, no_sanitize_address, code_model "small" #1
@shared = addrspace("shared") global %0 zeroinitializer, comdat($"odd group")
@huge = external global [2305843009213693951 x i8]
@floats = global { half, bfloat, float, double, x86_fp80, fp128, ppc_fp128 } { half 0xH7C01, bfloat 1.0, float 0x7FF4000000000000, double -0.0, x86_fp80 0xK4000C000000000000000, fp128 0xL00000000000000014000800000000000, ppc_fp128 0xM3FF00000000000000000000000000000 }
@wide = global [2 x i129] [i129 -340282366920938463463374607431768211456, i129 s0x0F]
@offset = global i64 sub (i64 ptrtoint (ptr getelementptr inbounds nuw inrange(-4, 4) (i8, ptr @0, i64 2) to i64), i64 1)
@special = global [4 x ptr] [ptr blockaddress(@control, %"last block"), ptr dso_local_equivalent @callee, ptr no_cfi @callee, ptr ptrauth (ptr @0, i32 1, i64 2)]
@other = alias i8, getelementptr (i8, ptr @0, i64 1)
@same = internal alias i8, ptr @other
@chosen = ifunc void (), ptr @resolver

declare !note !0 i32 @callee(i32 signext, ...) #0
declare i32 @personality(...)
declare void @effects(ptr captures(address_is_null, ret: provenance) initializes((0, 4), (8, 12)) align 8 dereferenceable(12), ptr byval(%pair), float nofpclass(nan ninf)) memory(read, argmem: readwrite) vscale_range(1,16) uwtable(sync)
declare noalias ptr @allocate(i64) allocsize(0) allockind("alloc,uninitialized")

define internal ptr @resolver() {
  ret ptr null
}

define fastcc range(i8 0, 10) i8 @values(i8 noundef, <4 x float> %v, <vscale x 2 x i64> %s) local_unnamed_addr #1 section "text" align 16 prefix i8 1 {
  %2 = add nuw nsw i8 %0, 1
  udiv exact i8 %2, 3
  %10 = or disjoint i8 %3, 64
  %"a b" = icmp samesign ult i8 %10, 7
  %f = fadd fast <4 x float> %v, splat (float 2.5e-1)
  %g = fneg nnan nsz <4 x float> %f
  %c = fcmp reassoc ueq <4 x float> %g, <float 1.0, float undef, float poison, float 0.0>
  %m = select <4 x i1> %c, <4 x float> %f, <4 x float> zeroinitializer
  %h = shufflevector <4 x float> %m, <4 x float> poison, <2 x i32> <i32 7, i32 poison>
  %e = extractelement <2 x float> %h, i8 %0
  %i = insertelement <vscale x 2 x i64> %s, i64 1, i32 0
  %d = fpext contract float %e to double
  %z = zext nneg i1 %"a b" to i32
  %t = trunc nuw i32 %z to i8
  %a = insertvalue %pair undef, double %d, 1, 1
  %x = extractvalue %pair %a, 1, 0, !note !0
  %y = freeze i8 %x
  %r = tail call i8 @llvm.umin.i8(i8 %y, i8 %t)
  ret i8 %r
}

define void @memory(ptr %p, <2 x i64> %offsets) gc "shadow-stack" {
entry:
  %slot = alloca %pair, i32 2, align 8
  %far = alloca i8, addrspace(1)
  %field = getelementptr inbounds nuw %pair, ptr %slot, i64 1, i32 1, i32 0
  %lanes = getelementptr nusw i32, ptr %p, <2 x i64> %offsets
  %v = load atomic volatile i8, ptr %field syncscope("agent") acquire, align 1, !range !1
  store atomic i8 %v, ptr addrspace(1) %far release, align 1
  fence syncscope("singlethread") seq_cst
  %old = cmpxchg weak volatile ptr %p, i32 0, i32 1 acq_rel monotonic, align 4
  %sum = atomicrmw volatile fadd ptr %p, float 1.0 monotonic
  %next = va_arg ptr %p, i32
  %address = ptrtoaddr ptr addrspace(1) %far to i32
  %near = addrspacecast ptr addrspace(1) %far to ptr
  %image = alloca target("spirv.Image", float, 1, 0)
  call void asm sideeffect "nop", "~{memory}"() nounwind
  call void @llvm.assume(i1 true) [ "align"(ptr %p, i64 8), "cold"() ]
  %n = notail call cc10 i32 (i32, ...) @callee(i32 signext 1, ptr nonnull %p) #0
  ret void
}

define i32 @forward(i32 %x, ...) {
  %r = musttail call i32 (i32, ...) @forward(i32 %x, ...)
  ret i32 %r
}

define i32 @control(i32 %x, ptr %target) personality ptr @personality {
entry:
  switch i32 %x, label %loop [
    i32 1, label %loop
    i32 2, label %jump
  ]
loop:
  %i = phi i32 [ 0, %entry ], [ 0, %entry ], [ %next, %again ], !note !0
  %next = invoke i32 (i32, ...) @callee(i32 %i) to label %again unwind label %pad
again:
  br i1 true, label %loop, label %jump, !llvm.loop !2
pad:
  %caught = landingpad { ptr, i32 } cleanup catch ptr null filter [1 x ptr] [ptr @0]
  resume { ptr, i32 } %caught
jump:
  callbr void asm "", "!i"() to label %computed [label %"last block"]
computed:
  indirectbr ptr %target, [label %"last block"]
"last block":
  unreachable
}

define void @funclets() personality ptr @personality {
  invoke void @chosen() to label %done unwind label %dispatch
dispatch:
  %switch = catchswitch within none [label %handler] unwind label %tidy
handler:
  %catch = catchpad within %switch [ptr null, i32 64]
  catchret from %catch to label %done
tidy:
  %cleanup = cleanuppad within none []
  cleanupret from %cleanup unwind to caller
done:
  ret void
}

define void @debugged(i32 %x) !dbg !6 {
    #dbg_value(i32 %x, !8, !DIExpression(DW_OP_plus_uconst, 1, DW_OP_stack_value), !9)
    #dbg_value(!DIArgList(i32 %x, i32 1), !8, !DIExpression(DW_OP_LLVM_arg, 0, DW_OP_LLVM_arg, 1, DW_OP_plus, DW_OP_stack_value), !9)
  ret void, !dbg !9
}

attributes #0 = { nounwind "key"="value" "bare" }
attributes #1 = { alignstack=8 }

!llvm.module.flags = !{!3}
!llvm.dbg.cu = !{!4}
!0 = !{!"zero \00 inside", null, ptr @0, !{}, !10}
!1 = !{i8 0, i8 2}
!2 = distinct !{!2, !{!"llvm.loop.mustprogress"}}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = distinct !DICompileUnit(language: DW_LANG_C11, file: !5, emissionKind: FullDebug)
!5 = !DIFile(filename: "a.c", directory: "/")
!6 = distinct !DISubprogram(name: "debugged", file: !5, type: !7, flags: DIFlagPrototyped | DIFlagArtificial, spFlags: DISPFlagDefinition, unit: !4)
!7 = !DISubroutineType(types: !{null})
!8 = !DILocalVariable(name: "x", arg: 1, scope: !6)
!9 = !DILocation(line: 1, scope: !6)
!10 = !GenericDINode(tag: DW_TAG_entry_point, operands: {!5, null})

^0 = module: (path: "a.o", hash: (0, 0, 0, 0, 0))
