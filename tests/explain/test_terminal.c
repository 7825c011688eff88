// Colour, and text from the IR on a terminal.
#include "checker/report/style.h"
#include "tests/support/invocation.h"

#include <fcntl.h>
#include <stdlib.h>
#include <unistd.h>

static void colour_needs_a_terminal_and_consent(void **state G_GNUC_UNUSED) {
    int terminal = posix_openpt(O_RDWR | O_NOCTTY), ends[2];
    assert_true(terminal >= 0);
    assert_int_equal(pipe(ends), 0);
    g_setenv("TERM", "xterm", true);
    g_unsetenv("NO_COLOR");
    assert_true(style_allows_colour(terminal));
    assert_false(style_allows_colour(ends[1]));
    g_setenv("NO_COLOR", "1", true);
    assert_false(style_allows_colour(terminal));
    close(terminal);
    close(ends[0]);
    close(ends[1]);
}

static void only_the_style_makes_escapes(void **state G_GNUC_UNUSED) {
    g_autoptr(GString) out = g_string_new(NULL);
    style_append_line(out, (TextStyle){0}, INK_GOOD, "%s", "a\033[2J");
    style_append_line(out, (TextStyle){.colour = true}, INK_GOOD, "%s", "b\033[2J");
    assert_string_equal(out->str, "a?[2J\n\033[32mb?[2J\033[0m\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(colour_needs_a_terminal_and_consent),
        cmocka_unit_test(only_the_style_makes_escapes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
