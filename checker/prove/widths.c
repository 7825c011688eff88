#include "checker/prove/widths.h"

#include <stdbool.h>

GArray *widths_parse(const char *list) {
    bool is_listed[WIDEST + 1] = {false};
    g_auto(GStrv) ranges = g_strsplit(list, ",", -1);
    if (!*ranges)
        return NULL;
    for (char **range = ranges; *range; range++) {
        g_auto(GStrv) ends = g_strsplit(*range, "-", 2);
        guint64 first, last;
        if (!ends[0] || !g_ascii_string_to_unsigned(ends[0], 10, 1, WIDEST, &first, NULL) ||
            !g_ascii_string_to_unsigned(ends[ends[1] != NULL], 10, first, WIDEST, &last, NULL))
            return NULL;
        while (first <= last)
            is_listed[first++] = true;
    }
    GArray *widths = g_array_new(FALSE, FALSE, sizeof(unsigned));
    for (unsigned width = 1; width <= WIDEST; width++)
        if (is_listed[width])
            g_array_append_val(widths, width);
    return widths;
}
