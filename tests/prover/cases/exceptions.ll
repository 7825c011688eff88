; invoke, landingpad and resume.

; expect: proved
define i32 @src_empty_cleanup(ptr %p) personality ptr @__gxx_personality_v0 {
  store i32 1, ptr %p
  %r = invoke i32 @get() to label %ok unwind label %pad
ok:
  ret i32 %r
pad:
  %e = landingpad { ptr, i32 } cleanup
  resume { ptr, i32 } %e
}
define i32 @tgt_empty_cleanup(ptr %p) personality ptr @__gxx_personality_v0 {
  store i32 1, ptr %p
  %r = call i32 @get()
  ret i32 %r
}

; expect: proved
define i32 @src_empty_cleanup_reversed(ptr %p) personality ptr @__gxx_personality_v0 {
  store i32 1, ptr %p
  %r = call i32 @get()
  ret i32 %r
}
define i32 @tgt_empty_cleanup_reversed(ptr %p) personality ptr @__gxx_personality_v0 {
  store i32 1, ptr %p
  %r = invoke i32 @get() to label %ok unwind label %pad
ok:
  ret i32 %r
pad:
  %e = landingpad { ptr, i32 } cleanup
  resume { ptr, i32 } %e
}

; expect: refuted
define void @src_cleanup_store_dropped(ptr %p) personality ptr @__gxx_personality_v0 {
  invoke void @work() to label %ok unwind label %pad
ok:
  ret void
pad:
  %e = landingpad { ptr, i32 } cleanup
  store i32 1, ptr %p
  resume { ptr, i32 } %e
}
define void @tgt_cleanup_store_dropped(ptr %p) personality ptr @__gxx_personality_v0 {
  call void @work()
  ret void
}

; expect: refuted
define void @src_cleanup_store_dropped_reversed(ptr %p) personality ptr @__gxx_personality_v0 {
  call void @work()
  ret void
}
define void @tgt_cleanup_store_dropped_reversed(ptr %p) personality ptr @__gxx_personality_v0 {
  invoke void @work() to label %ok unwind label %pad
ok:
  ret void
pad:
  %e = landingpad { ptr, i32 } cleanup
  store i32 1, ptr %p
  resume { ptr, i32 } %e
}

; expect: refuted
define void @src_cleanup_free_dropped(ptr %p) personality ptr @__gxx_personality_v0 {
  invoke void @work() to label %ok unwind label %pad
ok:
  ret void
pad:
  %e = landingpad { ptr, i32 } cleanup
  call void @free(ptr %p)
  resume { ptr, i32 } %e
}
define void @tgt_cleanup_free_dropped(ptr %p) personality ptr @__gxx_personality_v0 {
  call void @work()
  ret void
}

; expect: proved
define void @src_store_sunk_into_both_ways(ptr dereferenceable(4) %p) personality ptr @__gxx_personality_v0 {
  store i32 1, ptr %p
  call void @aside()
  ret void
}
define void @tgt_store_sunk_into_both_ways(ptr dereferenceable(4) %p) personality ptr @__gxx_personality_v0 {
  invoke void @aside() to label %ok unwind label %pad
ok:
  store i32 1, ptr %p
  ret void
pad:
  %e = landingpad { ptr, i32 } cleanup
  store i32 1, ptr %p
  resume { ptr, i32 } %e
}

; expect: refuted
define void @src_store_sunk_past_a_pad_that_may_not_catch(ptr %p) personality ptr @__gxx_personality_v0 {
  store i32 1, ptr %p
  invoke void @aside() to label %ok unwind label %pad
ok:
  ret void
pad:
  %e = landingpad { ptr, i32 } catch ptr @A
  ret void
}
define void @tgt_store_sunk_past_a_pad_that_may_not_catch(ptr %p) personality ptr @__gxx_personality_v0 {
  invoke void @aside() to label %ok unwind label %pad
ok:
  store i32 1, ptr %p
  ret void
pad:
  %e = landingpad { ptr, i32 } catch ptr @A
  store i32 1, ptr %p
  ret void
}

; expect: proved
define i32 @src_nounwind_callee() personality ptr @__gxx_personality_v0 {
  %r = invoke i32 @get() nounwind to label %ok unwind label %pad
ok:
  ret i32 %r
pad:
  %e = landingpad { ptr, i32 } catch ptr null
  ret i32 1
}
define i32 @tgt_nounwind_callee() personality ptr @__gxx_personality_v0 {
  %r = call i32 @get() nounwind
  ret i32 %r
}

; expect: proved
define void @src_unreachable_pad() personality ptr @__gxx_personality_v0 {
  invoke void @work() to label %ok unwind label %pad
ok:
  ret void
pad:
  %e = landingpad { ptr, i32 } catch ptr @A
  unreachable
}
define void @tgt_unreachable_pad() personality ptr @__gxx_personality_v0 {
  call void @work()
  ret void
}

; expect: refuted
define void @src_unreachable_pad_reversed() personality ptr @__gxx_personality_v0 {
  call void @work()
  ret void
}
define void @tgt_unreachable_pad_reversed() personality ptr @__gxx_personality_v0 {
  invoke void @work() to label %ok unwind label %pad
ok:
  ret void
pad:
  %e = landingpad { ptr, i32 } catch ptr @A
  unreachable
}

; expect: refuted
define void @src_caught_in_a_nounwind_function() nounwind personality ptr @__gxx_personality_v0 {
  invoke void @work() to label %ok unwind label %pad
ok:
  ret void
pad:
  %e = landingpad { ptr, i32 } catch ptr null
  ret void
}
define void @tgt_caught_in_a_nounwind_function() nounwind personality ptr @__gxx_personality_v0 {
  call void @work()
  ret void
}

; expect: proved
define void @src_nounwind_inferred() personality ptr @__gxx_personality_v0 {
  invoke void @work() to label %ok unwind label %pad
ok:
  ret void
pad:
  %e = landingpad { ptr, i32 } catch ptr null
  ret void
}
define void @tgt_nounwind_inferred() nounwind personality ptr @__gxx_personality_v0 {
  invoke void @work() to label %ok unwind label %pad
ok:
  ret void
pad:
  %e = landingpad { ptr, i32 } catch ptr null
  ret void
}

; expect: refuted
define void @src_nounwind_inferred_beside_resume({ ptr, i32 } %e) personality ptr @__gxx_personality_v0 {
  resume { ptr, i32 } %e
}
define void @tgt_nounwind_inferred_beside_resume({ ptr, i32 } %e) nounwind personality ptr @__gxx_personality_v0 {
  resume { ptr, i32 } %e
}

; expect: refuted
define i32 @src_changed_type() personality ptr @__gxx_personality_v0 {
  invoke void @work() to label %ok unwind label %pad
ok:
  ret i32 0
pad:
  %e = landingpad { ptr, i32 } catch ptr @A
  %s = extractvalue { ptr, i32 } %e, 1
  ret i32 %s
}
define i32 @tgt_changed_type() personality ptr @__gxx_personality_v0 {
  invoke void @work() to label %ok unwind label %pad
ok:
  ret i32 0
pad:
  %e = landingpad { ptr, i32 } catch ptr @B
  %s = extractvalue { ptr, i32 } %e, 1
  ret i32 %s
}

; expect: refuted
define i32 @src_clauses_swapped() personality ptr @__gxx_personality_v0 {
  invoke void @work() to label %ok unwind label %pad
ok:
  ret i32 0
pad:
  %e = landingpad { ptr, i32 } catch ptr @A catch ptr @B
  %s = extractvalue { ptr, i32 } %e, 1
  ret i32 %s
}
define i32 @tgt_clauses_swapped() personality ptr @__gxx_personality_v0 {
  invoke void @work() to label %ok unwind label %pad
ok:
  ret i32 0
pad:
  %e = landingpad { ptr, i32 } catch ptr @B catch ptr @A
  %s = extractvalue { ptr, i32 } %e, 1
  ret i32 %s
}

; expect: refuted
define i32 @src_cleanup_flag_dropped() personality ptr @__gxx_personality_v0 {
  invoke void @work() to label %ok unwind label %pad
ok:
  ret i32 0
pad:
  %e = landingpad { ptr, i32 } cleanup catch ptr @A
  %s = extractvalue { ptr, i32 } %e, 1
  ret i32 %s
}
define i32 @tgt_cleanup_flag_dropped() personality ptr @__gxx_personality_v0 {
  invoke void @work() to label %ok unwind label %pad
ok:
  ret i32 0
pad:
  %e = landingpad { ptr, i32 } catch ptr @A
  %s = extractvalue { ptr, i32 } %e, 1
  ret i32 %s
}

; expect: refuted
define i32 @src_cleanup_flag_dropped_reversed() personality ptr @__gxx_personality_v0 {
  invoke void @work() to label %ok unwind label %pad
ok:
  ret i32 0
pad:
  %e = landingpad { ptr, i32 } catch ptr @A
  %s = extractvalue { ptr, i32 } %e, 1
  ret i32 %s
}
define i32 @tgt_cleanup_flag_dropped_reversed() personality ptr @__gxx_personality_v0 {
  invoke void @work() to label %ok unwind label %pad
ok:
  ret i32 0
pad:
  %e = landingpad { ptr, i32 } cleanup catch ptr @A
  %s = extractvalue { ptr, i32 } %e, 1
  ret i32 %s
}

; expect: proved
define i32 @src_repeated_clause() personality ptr @__gxx_personality_v0 {
  invoke void @work() to label %ok unwind label %pad
ok:
  ret i32 0
pad:
  %e = landingpad { ptr, i32 } catch ptr @A catch ptr @B catch ptr @A
  %s = extractvalue { ptr, i32 } %e, 1
  ret i32 %s
}
define i32 @tgt_repeated_clause() personality ptr @__gxx_personality_v0 {
  invoke void @work() to label %ok unwind label %pad
ok:
  ret i32 0
pad:
  %e = landingpad { ptr, i32 } catch ptr @A catch ptr @B
  %s = extractvalue { ptr, i32 } %e, 1
  ret i32 %s
}

; expect: proved
define i32 @src_clauses_after_catch_all() personality ptr @__gxx_personality_v0 {
  invoke void @work() to label %ok unwind label %pad
ok:
  ret i32 0
pad:
  %e = landingpad { ptr, i32 } cleanup catch ptr null catch ptr @A
  %s = extractvalue { ptr, i32 } %e, 1
  ret i32 %s
}
define i32 @tgt_clauses_after_catch_all() personality ptr @__gxx_personality_v0 {
  invoke void @work() to label %ok unwind label %pad
ok:
  ret i32 0
pad:
  %e = landingpad { ptr, i32 } catch ptr null
  %s = extractvalue { ptr, i32 } %e, 1
  ret i32 %s
}

; expect: proved
define i32 @src_filter_of_a_subset() personality ptr @__gxx_personality_v0 {
  invoke void @work() to label %ok unwind label %pad
ok:
  ret i32 0
pad:
  %e = landingpad { ptr, i32 } filter [1 x ptr] [ptr @A] filter [2 x ptr] [ptr @A, ptr @B]
  %s = extractvalue { ptr, i32 } %e, 1
  ret i32 %s
}
define i32 @tgt_filter_of_a_subset() personality ptr @__gxx_personality_v0 {
  invoke void @work() to label %ok unwind label %pad
ok:
  ret i32 0
pad:
  %e = landingpad { ptr, i32 } filter [1 x ptr] [ptr @A]
  %s = extractvalue { ptr, i32 } %e, 1
  ret i32 %s
}

; expect: refuted
define i32 @src_filter_widened() personality ptr @__gxx_personality_v0 {
  invoke void @work() to label %ok unwind label %pad
ok:
  ret i32 0
pad:
  %e = landingpad { ptr, i32 } filter [1 x ptr] [ptr @A]
  %s = extractvalue { ptr, i32 } %e, 1
  ret i32 %s
}
define i32 @tgt_filter_widened() personality ptr @__gxx_personality_v0 {
  invoke void @work() to label %ok unwind label %pad
ok:
  ret i32 0
pad:
  %e = landingpad { ptr, i32 } filter [2 x ptr] [ptr @A, ptr @B]
  %s = extractvalue { ptr, i32 } %e, 1
  ret i32 %s
}

; expect: refuted
define i32 @src_filter_becomes_catch() personality ptr @__gxx_personality_v0 {
  invoke void @work() to label %ok unwind label %pad
ok:
  ret i32 0
pad:
  %e = landingpad { ptr, i32 } filter [0 x ptr] zeroinitializer
  %s = extractvalue { ptr, i32 } %e, 1
  ret i32 %s
}
define i32 @tgt_filter_becomes_catch() personality ptr @__gxx_personality_v0 {
  invoke void @work() to label %ok unwind label %pad
ok:
  ret i32 0
pad:
  %e = landingpad { ptr, i32 } catch ptr null
  %s = extractvalue { ptr, i32 } %e, 1
  ret i32 %s
}

; expect: refuted
define void @src_other_exception_resumed() personality ptr @__gxx_personality_v0 {
  invoke void @work() to label %ok unwind label %pad
ok:
  ret void
pad:
  %first = landingpad { ptr, i32 } cleanup
  invoke void @work() to label %ok unwind label %again
again:
  %second = landingpad { ptr, i32 } cleanup
  resume { ptr, i32 } %first
}
define void @tgt_other_exception_resumed() personality ptr @__gxx_personality_v0 {
  invoke void @work() to label %ok unwind label %pad
ok:
  ret void
pad:
  %first = landingpad { ptr, i32 } cleanup
  invoke void @work() to label %ok unwind label %again
again:
  %second = landingpad { ptr, i32 } cleanup
  resume { ptr, i32 } %second
}

; expect: refuted
define i32 @src_initializes_does_not_hold_on_unwinding() personality ptr @__gxx_personality_v0 {
  %a = alloca i32
  store i32 1, ptr %a
  invoke void @fill(ptr initializes((0, 4)) captures(none) %a) to label %ok unwind label %pad
ok:
  ret i32 0
pad:
  %e = landingpad { ptr, i32 } catch ptr null
  %v = load i32, ptr %a
  ret i32 %v
}
define i32 @tgt_initializes_does_not_hold_on_unwinding() personality ptr @__gxx_personality_v0 {
  %a = alloca i32
  invoke void @fill(ptr initializes((0, 4)) captures(none) %a) to label %ok unwind label %pad
ok:
  ret i32 0
pad:
  %e = landingpad { ptr, i32 } catch ptr null
  %v = load i32, ptr %a
  ret i32 %v
}

; expect: refuted
define ptr @src_cleanup_of_a_failed_allocation(ptr %q) personality ptr @__gxx_personality_v0 {
  %p = invoke ptr @_Znwm(i64 8) builtin to label %ok unwind label %pad
ok:
  ret ptr %p
pad:
  %e = landingpad { ptr, i32 } cleanup
  store i32 1, ptr %q
  resume { ptr, i32 } %e
}
define ptr @tgt_cleanup_of_a_failed_allocation(ptr %q) personality ptr @__gxx_personality_v0 {
  %p = invoke ptr @_Znwm(i64 8) builtin to label %ok unwind label %pad
ok:
  ret ptr %p
pad:
  %e = landingpad { ptr, i32 } cleanup
  store i32 2, ptr %q
  resume { ptr, i32 } %e
}

; expect: proved
define i1 @src_types_have_numbers_of_their_own() personality ptr @__gxx_personality_v0 {
  invoke void @work() to label %ok unwind label %pad
ok:
  ret i1 false
pad:
  %e = landingpad { ptr, i32 } catch ptr @A catch ptr @B
  %s = extractvalue { ptr, i32 } %e, 1
  %t = call i32 @llvm.eh.typeid.for.p0(ptr @A)
  %is = icmp eq i32 %s, %t
  ret i1 %is
}
define i1 @tgt_types_have_numbers_of_their_own() personality ptr @__gxx_personality_v0 {
  invoke void @work() to label %ok unwind label %pad
ok:
  ret i1 false
pad:
  %e = landingpad { ptr, i32 } catch ptr @A catch ptr @B
  %s = extractvalue { ptr, i32 } %e, 1
  %t = call i32 @llvm.eh.typeid.for.p0(ptr @B)
  %is = icmp ne i32 %s, %t
  ret i1 %is
}

; expect: refuted
define i1 @src_other_type_number() personality ptr @__gxx_personality_v0 {
  invoke void @work() to label %ok unwind label %pad
ok:
  ret i1 false
pad:
  %e = landingpad { ptr, i32 } catch ptr @A catch ptr @B
  %s = extractvalue { ptr, i32 } %e, 1
  %t = call i32 @llvm.eh.typeid.for.p0(ptr @A)
  %is = icmp eq i32 %s, %t
  ret i1 %is
}
define i1 @tgt_other_type_number() personality ptr @__gxx_personality_v0 {
  invoke void @work() to label %ok unwind label %pad
ok:
  ret i1 false
pad:
  %e = landingpad { ptr, i32 } catch ptr @A catch ptr @B
  %s = extractvalue { ptr, i32 } %e, 1
  %t = call i32 @llvm.eh.typeid.for.p0(ptr @B)
  %is = icmp eq i32 %s, %t
  ret i1 %is
}

@A = external constant ptr
@B = external constant ptr
declare i32 @__gxx_personality_v0(...)
declare i32 @get()
declare void @work()
declare void @fill(ptr)
declare void @aside() memory(inaccessiblemem: readwrite)
declare void @free(ptr)
declare ptr @_Znwm(i64)
declare i32 @llvm.eh.typeid.for.p0(ptr)

; expect: refuted ub
define void @src_caller_gains_nounwind() {
  call void @work()
  ret void
}
define void @tgt_caller_gains_nounwind() nounwind {
  call void @work()
  ret void
}

; expect: proved
define void @src_resume_within_nounwind() nounwind personality ptr @__gxx_personality_v0 {
  invoke void @work() to label %ok unwind label %pad
ok:
  ret void
pad:
  %e = landingpad { ptr, i32 } cleanup
  resume { ptr, i32 } %e
}
define void @tgt_resume_within_nounwind() nounwind personality ptr @__gxx_personality_v0 {
  invoke void @work() to label %ok unwind label %pad
ok:
  ret void
pad:
  %e = landingpad { ptr, i32 } cleanup
  unreachable
}
