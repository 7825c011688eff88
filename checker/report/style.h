// How text for people looks.
#ifndef ASSAY_CHECKER_REPORT_STYLE_H
#define ASSAY_CHECKER_REPORT_STYLE_H

#include <glib.h>
#include <stdbool.h>

typedef struct {
    bool colour;
    bool verbose; // every step and every input, however many
} TextStyle;

typedef enum {
    INK_PLAIN,
    INK_STRONG,
    INK_FAINT,
    INK_FAULT,
    INK_GOOD,
    INK_DOUBT
} Ink;

// Only on a terminal, and not if NO_COLOR is set.
bool style_allows_colour(int descriptor);

// Control characters become `?`, so that nothing from the IR can steer a terminal.
void style_append(GString *out, TextStyle style, Ink ink, const char *format, ...)
    G_GNUC_PRINTF(4, 5);

// The same, as a whole line.
void style_append_line(GString *out, TextStyle style, Ink ink, const char *format, ...)
    G_GNUC_PRINTF(4, 5);

size_t style_count_lines(const GString *text);

#endif
