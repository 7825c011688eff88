; Saved by assay. `assay check` on this file repeats the verdict.
; Options: --llvm=19 --undef=arguments --timeout=10 --memory=2048 --function=@neg_ratio
;
;   Target is more poisonous than source
;     refuted: @neg_ratio in a.ll, after instcombine
;     Inputs:
;       half %v = -inf (0xfc00)
;     `%out` is poison: `fmul ninf half -inf, 0xH8000` meets an infinity (line 5); the source gives nan (0xfe00).
;     Source may return half nan (0xfe00)
;          5  %m = fmul half %v, 0xH0000  ; nan (0x7e00)
;          6  %out = fneg ninf half %m    ; nan (0xfe00)
;          7  ret half %out               ; nan (0xfe00)
;     Target returns half poison
;     >    5  %out = fmul ninf half %v, 0xH8000  ; poison
;          6  ret half %out                      ; poison
;     Hint: valid if `ninf` is dropped from line 5
;     Replay the source: opt-19 -S -o - - < a.ll | assay exec - --function neg_ratio --llvm 19 -inf
;     Replay the target: opt-19 '-passes=instcombine<no-verify-fixpoint>' -S -o - - < a.ll | assay exec - --function neg_ratio --llvm 19 -inf
;     Blame: instcombine
;       - %m = fmul half %v, 0xH0000
;       - %out = fneg ninf half %m
;       + %out = fmul ninf half %v, 0xH8000
;     These print the two sides; any line numbers refer to their output:
;       source: opt-19 -S -o - - < a.ll
;       target: opt-19 '-passes=instcombine<no-verify-fixpoint>' -S -o - - < a.ll

; ==== assay: source ====
; ModuleID = '<stdin>'
source_filename = "<stdin>"

define half @neg_ratio(half %v) {
  %m = fmul half %v, 0xH0000
  %out = fneg ninf half %m
  ret half %out
}

; ==== assay: target ====
; ModuleID = '<stdin>'
source_filename = "<stdin>"

define half @neg_ratio(half %v) {
  %out = fmul ninf half %v, 0xH8000
  ret half %out
}
