#include "checker/report/diff.h"

#include <string.h>

enum {
    MOST_CELLS = 1 << 22
};

static void add_line(GArray *diff, DiffKind kind, const char *text) {
    DiffLine line = {kind, text};
    g_array_append_val(diff, line);
}

// Cell (i, j) is the length of the longest subsequence that before[i..] and after[j..] share.
static guint *common_lengths(char **before, size_t rows, char **after, size_t columns) {
    size_t width = columns + 1;
    guint *table = g_new0(guint, (rows + 1) * width);
    for (size_t i = rows; i-- > 0;)
        for (size_t j = columns; j-- > 0;)
            table[i * width + j] = strcmp(before[i], after[j]) == 0
                                       ? table[(i + 1) * width + j + 1] + 1
                                       : MAX(table[(i + 1) * width + j], table[i * width + j + 1]);
    return table;
}

static void add_middle(GArray *diff, char **before, size_t rows, char **after, size_t columns) {
    size_t i = 0, j = 0, width = columns + 1;
    g_autofree guint *table =
        (rows + 1) * width <= MOST_CELLS ? common_lengths(before, rows, after, columns) : NULL;
    while (table && i < rows && j < columns) {
        if (strcmp(before[i], after[j]) == 0) {
            add_line(diff, DIFF_KEPT, before[i++]);
            j++;
        } else if (table[(i + 1) * width + j] >= table[i * width + j + 1]) {
            add_line(diff, DIFF_REMOVED, before[i++]);
        } else {
            add_line(diff, DIFF_ADDED, after[j++]);
        }
    }
    while (i < rows)
        add_line(diff, DIFF_REMOVED, before[i++]);
    while (j < columns)
        add_line(diff, DIFF_ADDED, after[j++]);
}

GArray *diff_lines(char **before, char **after) {
    GArray *diff = g_array_new(FALSE, FALSE, sizeof(DiffLine));
    for (; *before && *after && strcmp(*before, *after) == 0; before++, after++)
        add_line(diff, DIFF_KEPT, *before);
    size_t rows = g_strv_length(before), columns = g_strv_length(after);
    for (; rows > 0 && columns > 0 && strcmp(before[rows - 1], after[columns - 1]) == 0; rows--)
        columns--;
    add_middle(diff, before, rows, after, columns);
    for (before += rows; *before; before++)
        add_line(diff, DIFF_KEPT, *before);
    return diff;
}
