#include "checker/cli/save.h"

#include "checker/optimiser/driver.h"
#include "checker/report/text.h"

#include <string.h>

enum {
    MOST_LETTERS_OF_A_NAME = 60,
    DIGITS_OF_HASH = 8
};

static const char *subject_of(const json_t *record) {
    const char *function = record_text(record, "function");
    return function ? function : record_text(record, "global");
}

static const Driver *driver_of(const SavedPair *pair) {
    return driver_of_input(&(Input){"-", pair->source});
}

GString *save_print(const Validator *validator, SavedPair pair, const json_t *record) {
    g_auto(GStrv) options =
        options_spell(&validator->refine, validator->limits, subject_of(record));
    pair.options = options;
    g_autoptr(GString) comment = g_string_new(NULL);
    text_append_record(comment, record);
    const Driver *driver = driver_of(&pair);
    g_autoptr(GBytes) source = driver->detach(pair.source);
    g_autoptr(GBytes) target = pair.target ? driver->detach(pair.target) : NULL;
    pair.source = source;
    pair.target = target;
    return saved_pair_print(&pair, driver->comment, comment->str);
}

static void append_plain(GString *name, const char *part) {
    g_autofree char *plain = g_strndup(part, MOST_LETTERS_OF_A_NAME);
    g_strcanon(plain, G_CSET_A_2_Z G_CSET_a_2_z G_CSET_DIGITS "_-", '_');
    if (*plain == '-')
        *plain = '_';
    g_string_append_printf(name, "%s.", *plain ? plain : "_");
}

// The hash keeps apart files of one name, and makes a second run write the same file again.
static char *file_name(const SavedPair *pair, const json_t *record) {
    GString *name = g_string_new(NULL);
    g_autofree char *stem = g_path_get_basename(record_text(record, "file"));
    stem[strcspn(stem, ".")] = '\0';
    append_plain(name, stem);
    if (subject_of(record))
        append_plain(name, subject_of(record));

    g_autoptr(GChecksum) hash = g_checksum_new(G_CHECKSUM_SHA256);
    const char *const words[] = {record_text(record, "file"), subject_of(record),
                                 record_text(record, "pass")};
    for (size_t i = 0; i < G_N_ELEMENTS(words); i++)
        if (words[i])
            g_checksum_update(hash, (const guchar *)words[i], (gssize)strlen(words[i]) + 1);
    GBytes *const sides[] = {pair->source, pair->target};
    for (size_t i = 0; i < G_N_ELEMENTS(sides); i++)
        if (sides[i])
            g_checksum_update(hash, g_bytes_get_data(sides[i], NULL),
                              (gssize)g_bytes_get_size(sides[i]));
    g_string_append_printf(name, "%.*s%s", DIGITS_OF_HASH, g_checksum_get_string(hash),
                           driver_of(pair)->suffixes[0]);
    return g_string_free(name, FALSE);
}

void save_record(const char *folder, const Validator *validator, SavedPair pair, json_t *record,
                 Place place) {
    g_autofree char *name = file_name(&pair, record);
    g_autofree char *path = g_build_filename(folder, name, NULL);
    g_autoptr(GString) text = save_print(validator, pair, record);
    g_autoptr(GError) error = NULL;
    if (g_file_set_contents(path, text->str, (gssize)text->len, &error))
        record_set_text(record, "saved", path);
    else
        place_add_note(place, EVENT_ERROR, "--save: %s", error->message);
}

char *save_adopt(Session *session, const SavedPair *pair, const char *path) {
    if (pair->crash_command)
        return g_strdup_printf(
            "%s holds no pair, since the optimiser failed on it; to repeat that, "
            "give it as standard input to: %s",
            path, pair->crash_command);
    g_autoptr(GError) error = NULL;
    if (!options_parse_over(&session->adopted, session->options, pair->options, &error))
        return g_strdup_printf("%s: in its options: %s", path, error->message);
    session_set_validator(session, &session->adopted);
    return NULL;
}
