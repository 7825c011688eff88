; Folds that instcombine gets right in every release from 13 on. Some of their mutants it does not.

define <2 x i8> @scale_sum(<2 x i8> %x) {
  %sum = add <2 x i8> %x, <i8 3, i8 3>
  %scaled = mul <2 x i8> %sum, <i8 6, i8 6>
  ret <2 x i8> %scaled
}

define <2 x i8> @either_low_bit(<2 x i8> %x) {
  %low = and <2 x i8> %x, <i8 1, i8 1>
  %even = icmp eq <2 x i8> %low, zeroinitializer
  %shifted = lshr <2 x i8> %x, <i8 2, i8 2>
  %high = and <2 x i8> %shifted, <i8 1, i8 1>
  %any = select <2 x i1> %even, <2 x i8> %high, <2 x i8> <i8 1, i8 1>
  ret <2 x i8> %any
}

define half @negated_half(half %x) {
  %scaled = fmul half %x, 0.5
  %negated = fneg half %scaled
  ret half %negated
}

define half @magnitude(half %x) {
  %below = fcmp nnan ole half %x, 0.0
  %negated = fsub nnan half 0.0, %x
  %chosen = select i1 %below, half %negated, half %x
  ret half %chosen
}

define half @add_if(i1 %wanted, half %x, half %y) {
  %sum = fadd half %x, %y
  %chosen = select nnan i1 %wanted, half %sum, half %x
  ret half %chosen
}

define i1 @in_range(i8 %x, i8 %limit) {
  %size = and i8 %limit, 127
  %above = icmp sge i8 %x, 0
  %below = icmp slt i8 %x, %size
  %both = and i1 %above, %below
  ret i1 %both
}

declare i8 @llvm.smax.i8(i8, i8)

define i8 @negated_maximum(i8 %x) {
  %negated = sub nsw i8 0, %x
  %larger = call i8 @llvm.smax.i8(i8 %negated, i8 %x)
  %back = sub i8 0, %larger
  ret i8 %back
}

define <2 x i8> @swapped_remainder(<2 x i8> %x) {
  %swapped = shufflevector <2 x i8> %x, <2 x i8> poison, <2 x i32> <i32 1, i32 0>
  %rest = urem <2 x i8> %swapped, <i8 5, i8 7>
  ret <2 x i8> %rest
}
