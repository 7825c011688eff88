#include "checker/report/replay_command.h"

#include "checker/report/record.h"

#include <glib.h>
#include <string.h>

static void append_word(GString *out, const char *word) {
    bool is_plain = *word && *word != '#' &&
                    !word[strspn(word, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "_-+.,/:=@%#")];
    g_autofree char *quoted = is_plain ? NULL : g_shell_quote(word);
    g_string_append_printf(out, " %s", is_plain ? word : quoted);
}

static const char *first_of(const json_t *record, const char *preferred, const char *otherwise) {
    const char *text = preferred ? record_text(record, preferred) : NULL;
    return text ? text : record_text(record, otherwise);
}

// After an optimiser the function is in no file, so it is piped in.
static void set_command(json_t *object, const Replay *replay, const json_t *record,
                        bool is_target) {
    const char *printer = record_text(record, is_target ? "command" : "source_command"),
               *file = first_of(record, is_target ? "target_file" : NULL, "file"),
               *function = first_of(record, is_target ? "target_function" : NULL, "function");
    if (!file || !function)
        return;
    g_autoptr(GString) line = g_string_new(NULL);
    g_string_printf(line, "%s%sassay exec", printer ? printer : "", printer ? " | " : "");
    g_autofree char *path = g_strconcat(file[0] == '-' && file[1] ? "./" : "", file, NULL),
                    *name = g_strconcat(strchr("-@", *function) ? "@" : "", function, NULL);
    append_word(line, printer ? "-" : path);
    g_string_append(line, " --function");
    append_word(line, name);
    if (is_target && (replay->target_shares_name || json_object_get(record, "two_modules")))
        g_string_append(line, " --after-arrow");
    if (replay->llvm_release)
        g_string_append_printf(line, " --llvm %u", replay->llvm_release);
    if (replay->index_bits)
        g_string_append_printf(line, " --index-width %u", replay->index_bits);
    for (uint32_t i = 0; i < replay->definitions.count; i++) {
        g_string_append(line, " --intrinsics");
        append_word(line, replay->definitions.items[i]);
    }
    for (uint32_t i = 0; i < replay->words[is_target].count; i++)
        append_word(line, replay->words[is_target].items[i]);
    record_set_text(object, is_target ? "target" : "source", line->str);
}

json_t *replay_commands(const Replay *replay, const json_t *record) {
    json_t *object = json_object();
    set_command(object, replay, record, false);
    set_command(object, replay, record, true);
    if (replay->is_partial)
        json_object_set_new(object, "partial", json_true());
    return object;
}
