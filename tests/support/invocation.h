// Runs the built program as a user would, in a scratch folder.
#ifndef ASSAY_TESTS_SUPPORT_INVOCATION_H
#define ASSAY_TESTS_SUPPORT_INVOCATION_H

#include <glib.h>
#include <jansson.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

typedef struct {
    int code;
    char *out, *err;
    json_t *records; // with --json, the lines of `out`
} Invocation;

// A test that runs in an empty folder of its own.
#define SCRATCH_TEST(test) cmocka_unit_test_setup_teardown(test, scratch_enter, scratch_leave)
int scratch_enter(void **state);
int scratch_leave(void **state);

void write_file(const char *path, const char *text);

// Runs a line of shell, in which `assay` is the built program. Fails the test if the line has
// --json and standard output holds anything but records.
Invocation invoke(const char *format, ...) G_GNUC_PRINTF(1, 2);

void invocation_clear(Invocation *invocation);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Invocation, invocation_clear)

// A string field of one record; fails the test if there is none.
const char *field(const Invocation *invocation, size_t record, const char *key);

// Checks the exit code and all records, written as "f:proved g:refuted -:crashed".
void assert_results(const Invocation *invocation, int code, const char *expected);

// Checks for exit code 2, no output, and one line of error that has `cause` in it.
void assert_refused(const Invocation *invocation, const char *cause);

void assert_contains(const char *text, const char *part);

#endif
