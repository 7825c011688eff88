; An unwinder that finds no handler may end the program without running any cleanup.

; expect: unknown
define void @src_catch_becomes_cleanup() personality ptr @__gxx_personality_v0 {
  invoke void @may_throw() to label %end unwind label %pad
pad:
  %exception = landingpad { ptr, i32 } catch ptr null
  call void @recover()
  br label %end
end:
  ret void
}
define void @tgt_catch_becomes_cleanup() personality ptr @__gxx_personality_v0 {
  invoke void @may_throw() to label %end unwind label %pad
pad:
  %exception = landingpad { ptr, i32 } cleanup
  call void @recover()
  br label %end
end:
  ret void
}

; expect: unknown
define void @src_clause_dropped() personality ptr @__gxx_personality_v0 {
  invoke void @may_throw() to label %end unwind label %pad
pad:
  %exception = landingpad { ptr, i32 } cleanup catch ptr @type
  call void @recover()
  br label %end
end:
  ret void
}
define void @tgt_clause_dropped() personality ptr @__gxx_personality_v0 {
  invoke void @may_throw() to label %end unwind label %pad
pad:
  %exception = landingpad { ptr, i32 } cleanup
  call void @recover()
  br label %end
end:
  ret void
}

; expect: proved
define void @src_needless_clauses_dropped() personality ptr @__gxx_personality_v0 {
  invoke void @may_throw() to label %end unwind label %pad
pad:
  %exception = landingpad { ptr, i32 } cleanup catch ptr @type catch ptr null
  call void @recover()
  br label %end
end:
  ret void
}
define void @tgt_needless_clauses_dropped() personality ptr @__gxx_personality_v0 {
  invoke void @may_throw() to label %end unwind label %pad
pad:
  %exception = landingpad { ptr, i32 } catch ptr null
  call void @recover()
  br label %end
end:
  ret void
}

@type = external constant ptr
declare void @may_throw()
declare void @recover() nounwind
declare i32 @__gxx_personality_v0(...)
