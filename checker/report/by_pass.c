#include "checker/report/by_pass.h"

#include "checker/report/record.h"
#include "checker/report/style.h"

#include <string.h>

enum {
    MOST_ROWS = 40,
    WIDEST_COLUMN = 40
};

typedef struct {
    const char *pass;
    unsigned verdicts[VERDICT_COUNT];
    unsigned faults, undecided;
} Row;

void by_pass_count(ByPass *table, const json_t *record) {
    const char *pass = record_text(record, "pass");
    if (!pass)
        return;
    if (!table->rows)
        table->rows = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    Row *row = g_hash_table_lookup(table->rows, pass);
    if (!row) {
        row = g_new0(Row, 1);
        row->pass = g_strdup(pass);
        g_hash_table_insert(table->rows, (char *)row->pass, row);
    }
    Verdict verdict = record_verdict(record);
    row->verdicts[verdict]++;
    row->faults += verdict_is_fault(verdict);
    row->undecided += !verdict_is_fault(verdict) && verdict != VERDICT_PROVED;
}

static int compare_rows(const void *left, const void *right) {
    const Row *a = left, *b = right;
    if (a->faults != b->faults)
        return a->faults > b->faults ? -1 : 1;
    if (a->undecided != b->undecided)
        return a->undecided > b->undecided ? -1 : 1;
    return strcmp(a->pass, b->pass);
}

static void append_row(GString *out, const Row *row, int width) {
    style_append(out, (TextStyle){0}, INK_PLAIN, "  %-*s", width, row->pass);
    const char *separator = "  ";
    for (unsigned i = 0; i < VERDICT_COUNT; i++) {
        if (row->verdicts[i] == 0)
            continue;
        g_string_append_printf(out, "%s%u %s", separator, row->verdicts[i],
                               verdict_spelling((Verdict)i));
        separator = ", ";
    }
    g_string_append_c(out, '\n');
}

void by_pass_append(GString *out, const ByPass *table, bool whole) {
    unsigned count = table->rows ? g_hash_table_size(table->rows) : 0;
    if (count < 2)
        return;
    g_autoptr(GList) rows = g_list_sort(g_hash_table_get_values(table->rows), compare_rows);
    unsigned shown = whole ? count : MIN(count, MOST_ROWS);
    const GList *end = g_list_nth(rows, shown);
    size_t width = 0;
    for (const GList *row = rows; row != end; row = row->next)
        width = MAX(width, strlen(((const Row *)row->data)->pass));
    g_string_append(out, "By pass:\n");
    for (const GList *row = rows; row != end; row = row->next)
        append_row(out, row->data, (int)MIN(width, WIDEST_COLUMN));
    if (shown < count)
        g_string_append_printf(out, "  and %u more, which --verbose lists\n", count - shown);
}

void by_pass_clear(ByPass *table) {
    g_clear_pointer(&table->rows, g_hash_table_unref);
}
