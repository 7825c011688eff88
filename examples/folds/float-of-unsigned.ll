; An unsigned number has no sign to clear.

define float @src(iN %x) {
  %f = uitofp iN %x to float
  %r = call float @llvm.fabs.f32(float %f)
  ret float %r
}

define float @tgt(iN %x) {
  %r = uitofp iN %x to float
  ret float %r
}
