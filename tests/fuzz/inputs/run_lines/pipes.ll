; RUN: llvm-as < %s | opt -basic-aa -instcombine -licm -inline -O2 -o %t.bc
; RUN: cp %t.bc %t2 && opt %mine -p "sroa,early-cse<memssa>" \
; RUN:   -mtriple x86_64 -debug-only=sroa -S < %t2 2>&1 > %t3; cat %t3 | opt -asan -S
; RUN: not --crash opt -disable-output %S/Inputs/a.ll || echo 100%% $(pwd) `ls`
; RUN: sed 's/a/b/' %/s | %opt -passes=dce -pass-remarks=. -print-after-all %p/b.ll
