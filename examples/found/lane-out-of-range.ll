; RUN: opt -passes=vector-combine -disable-output < %s
; FIXME: The optimiser died of signal 11 (Segmentation fault)

define i1 @compare_lanes(<2 x i8> %v, <2 x i8> %w) {
  %far = extractelement <2 x i8> %v, i32 100000000
  %near = extractelement <2 x i8> %w, i32 0
  %less = icmp ult i8 %far, %near
  ret i1 %less
}
