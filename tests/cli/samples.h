// Small functions for the tests to put together, each with the name that it is given.
#ifndef ASSAY_TESTS_CLI_SAMPLES_H
#define ASSAY_TESTS_CLI_SAMPLES_H

#define FUNCTION(name, body) "define i8 @" name "(i8 %x) {\n" body "}\n"

#define IDENTITY(name) FUNCTION(name, "  ret i8 %x\n")
#define ADDS_ZERO(name) FUNCTION(name, "  %y = add i8 %x, 0\n  ret i8 %y\n")
#define ADDS_ONE(name) FUNCTION(name, "  %y = add i8 %x, 1\n  ret i8 %y\n")
#define ADDS_ONE_NSW(name) FUNCTION(name, "  %y = add nsw i8 %x, 1\n  ret i8 %y\n")
#define ALWAYS_UNDEFINED(name) FUNCTION(name, "  unreachable\n")
#define UNKNOWN_INSTRUCTION(name) FUNCTION(name, "  %y = frobnicate i8 %x\n  ret i8 %y\n")
#define USE_BEFORE_DEFINITION(name)                                                                \
    FUNCTION(name, "  %y = add i8 %z, 1\n  %z = add i8 %x, 1\n  ret i8 %y\n")

#define FAKE_OPT "'" ASSAY_SOURCE_DIR "/tests/cli/fake-opt.sh'"

#endif
