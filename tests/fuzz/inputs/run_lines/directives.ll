; REQUIRES: x86-registered-target && !(asserts || target={{.*}}-windows{{.*}})
; UNSUPPORTED: system-darwin, target=arm{{.*}}
; XFAIL: system-aix
; DEFINE: %{passes} = gvn
; DEFINE: %{check} = opt -passes=%{passes} -S %s \
; DEFINE:   | FileCheck %s
; RUN: %{check}
; REDEFINE: %{passes} = 'loop-mssa(licm)'
; RUN: %{check} --check-prefix=L %if asserts %{ -v %} %else %{ -q %}
; END.
