#include "checker/optimiser/llvm/nature.h"

#include "checker/optimiser/llvm/stages.h"

static bool is_among(const char *pass, const char *list) {
    g_auto(GStrv) names = g_strsplit(list, " ", -1);
    for (char **name = names; *name; name++)
        if (stage_name_matches(pass, *name))
            return true;
    return false;
}

// A class is listed where its name is unlike that in a pipeline.

bool pass_instruments(const char *pass) {
    static const char NAMES[] =
        "alloc-token asan asan-module AddressSanitizer ModuleAddressSanitizer bounds-checking "
        "cfguard cross-dso-cfi ctx-instr-gen ctx-instr-lower PGOCtxProfLowering dfsan "
        "DataFlowSanitizer ee-instrument post-inline-ee-instrument EntryExitInstrumenter hwasan "
        "HWAddressSanitizer insert-gcov-profiling GCOVProfiler instrorderfile instrprof "
        "InstrProfiling InstrProfilingLowering kasan kasan-module kcfi khwasan kmsan memprof "
        "memprof-module MemProfiler ModuleMemProfiler msan msan-module MemorySanitizer "
        "ModuleMemorySanitizer nsan NumericalStabilitySanitizer pgo-instr-gen "
        "PGOInstrumentationGen PGOInstrumentationGenCreateVar poison-checking pseudo-probe "
        "SampleProfileProbe rtsan RealtimeSanitizer safe-stack sancov-module SanitizerCoverage "
        "ModuleSanitizerCoverage sanmd-module SanitizerBinaryMetadata stack-protector tsan "
        "tsan-module ThreadSanitizer ModuleThreadSanitizer tysan TypeSanitizer";
    return is_among(pass, NAMES);
}

bool pass_crosses_functions(const char *pass) {
    static const char NAMES[] =
        "always-inline argpromotion attributor attributor-cgscc attributor-light "
        "attributor-light-cgscc called-value-propagation constmerge coro-annotation-elide "
        "coro-cleanup coro-early coro-elide coro-split CoroConditionalWrapper deadargelim "
        "deadarghaX0r elim-avail-extern expand-variadics extract-blocks BlockExtractor "
        "function-attrs function-import function-specialization globaldce globalopt globalsplit "
        "hotcoldsplit HotColdSplitting inline inliner-wrapper ModuleInlinerWrapper internalize "
        "ipsccp iroutliner loop-extract LoopExtractor lowertypetests mergefunc MergeFunctions "
        "module-inline ModuleInliner norecurse-lto-inference openmp-opt openmp-opt-cgscc "
        "partial-inliner rel-lookup-table-converter rpo-function-attrs wholeprogramdevirt";
    return is_among(pass, NAMES);
}
