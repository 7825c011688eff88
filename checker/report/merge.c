#include "checker/report/merge.h"

#include "checker/report/lines.h"
#include "checker/report/record.h"

#include <errno.h>
#include <string.h>

enum {
    MOST_SHARDS = 1 << 20,
    MOST_NAMED_SHARDS = 10
};

// Parsed lines take ten times the room, so they are parsed again when their turn comes.
typedef struct {
    const char *text, *file;
    size_t size;
} Line;

typedef struct {
    guint64 index, count;
} ShardName;

typedef struct {
    void (*sink)(void *context, const Event *event);
    void *context;
    GArray *lines, *shards;
    GStringChunk *files;
    GPtrArray *errors, *empty_files;
    bool has_framed_shard;
    json_int_t unchanged; // that bare shards have only counted
} Merge;

// The lines that one run wrote. Files may have been joined, so one file can hold several.
typedef struct {
    const char *path;
    bool is_open, is_framed;
    char *shard;
    const char *file; // of the last line that had one
    json_int_t count;
} Part;

#define add_error(merge, ...) g_ptr_array_add((merge)->errors, g_strdup_printf(__VA_ARGS__))

static void add_shard(Merge *merge, const Part *part) {
    g_auto(GStrv) numbers = g_strsplit(part->shard, "/", 2);
    ShardName name;
    if (numbers[0] && numbers[1] &&
        g_ascii_string_to_unsigned(numbers[1], 10, 1, MOST_SHARDS, &name.count, NULL) &&
        g_ascii_string_to_unsigned(numbers[0], 10, 1, name.count, &name.index, NULL))
        g_array_append_val(merge->shards, name);
    else
        add_error(merge, "%s: '%s' is not the name of a shard", part->path, part->shard);
    merge->has_framed_shard |= part->is_framed;
}

// `totals` is null if the part stops before its end.
static void close_part(Merge *merge, Part *part, const json_t *totals) {
    json_int_t expected = json_integer_value(json_object_get(totals, "lines"));
    json_int_t errors = json_integer_value(json_object_get(totals, "errors"));
    g_autofree char *run = part->shard ? g_strconcat("shard ", part->shard, NULL) : g_strdup("run");
    if (part->is_open && !totals)
        add_error(merge, "%s is truncated: %s%s did not finish", part->path,
                  part->shard ? "" : "its ", run);
    else if (totals && (!part->is_open || expected != part->count))
        add_error(merge, "%s is damaged: it has lost or gained lines", part->path);
    if (errors > 0)
        add_error(merge, "%s: %s could not check some of its input; see its log", part->path, run);
    merge->unchanged += CLAMP(json_integer_value(json_object_get(totals, "unchanged")), 0, 1 << 24);
    g_free(part->shard);
    *part = (Part){.path = part->path, .file = ""};
}

static void open_part(Merge *merge, Part *part, const json_t *line, bool is_framed) {
    close_part(merge, part, NULL);
    part->is_open = true;
    part->is_framed = is_framed;
    part->shard = g_strdup(record_text(line, "shard"));
    if (part->shard)
        add_shard(merge, part);
}

static void take_line(Merge *merge, Part *part, const json_t *line, const Lines *lines) {
    const char *event = record_text(line, "event"), *file = record_text(line, "file");
    const char *shard = record_text(line, "shard");
    if (g_strcmp0(event, "start") == 0) {
        open_part(merge, part, line, true);
        return;
    }
    if (g_strcmp0(event, "end") == 0) {
        close_part(merge, part, line);
        return;
    }
    if (!part->is_framed && shard && g_strcmp0(shard, part->shard) != 0)
        open_part(merge, part, line, false);
    if (file)
        part->file = g_string_chunk_insert_const(merge->files, file);
    const char *text = g_bytes_get_data(lines->input->bytes, NULL);
    Line kept = {text + lines->start, part->file, lines->end - lines->start};
    g_array_append_val(merge->lines, kept);
    part->count++;
    if (!part->is_framed && json_object_get(line, "shard_end"))
        close_part(merge, part, json_object_get(line, "shard_end"));
}

static void read_file(Merge *merge, const Input *input) {
    Part part = {.path = input->path, .file = ""};
    Lines lines = {.input = input};
    bool is_empty = true, has_error = false;
    for (;; is_empty = false) {
        g_autofree char *error = NULL;
        json_auto_t *line = lines_next(&lines, &error);
        if (line)
            take_line(merge, &part, line, &lines);
        else if (!error)
            break;
        else if (!has_error)
            add_error(merge, "%s", error);
        has_error |= !line;
    }
    close_part(merge, &part, NULL);
    if (is_empty)
        g_ptr_array_add(merge->empty_files, (void *)input->path);
}

// Takes the shards out of `count` from the list, and gives how many are missing. Several runs may
// be merged, so each shard must come as often as any other.
static guint find_missing(GArray *shards, guint64 count, GString *names) {
    g_autofree guint *times = g_new0(guint, count + 1);
    guint runs = 0, missing = 0;
    for (guint i = shards->len; i-- > 0;) {
        ShardName name = g_array_index(shards, ShardName, i);
        if (name.count == count) {
            times[name.index]++;
            runs = MAX(runs, times[name.index]);
            g_array_remove_index(shards, i);
        }
    }
    for (guint index = 1; index <= count; index++) {
        if (times[index] < runs && missing < MOST_NAMED_SHARDS)
            g_string_append_printf(names, "%s%u/%u", names->len ? ", " : "", index, (guint)count);
        missing += runs - times[index];
    }
    if (missing > MOST_NAMED_SHARDS)
        g_string_append(names, " and more");
    return missing;
}

// With --json, a shard that has no record leaves an empty file. With --results none does.
static void require_shards(Merge *merge) {
    g_autoptr(GString) names = g_string_new(NULL);
    guint missing = 0;
    while (merge->shards->len > 0)
        missing +=
            find_missing(merge->shards, g_array_index(merge->shards, ShardName, 0).count, names);
    if (missing > (merge->has_framed_shard ? 0 : merge->empty_files->len))
        add_error(merge, "missing %s: %s", missing == 1 ? "shard" : "shards", names->str);
    for (guint i = 0; merge->errors->len == 0 && i < merge->empty_files->len; i++) {
        g_autofree char *text =
            g_strdup_printf("%s is empty; only --results tells a run that found nothing from one "
                            "that was killed",
                            (const char *)merge->empty_files->pdata[i]);
        merge->sink(merge->context, &(Event){EVENT_WARNING, .text = text});
    }
}

// As a walk through folders comes to them.
static int compare_files(const void *left, const void *right) {
    const guchar *a = (const guchar *)((const Line *)left)->file;
    const guchar *b = (const guchar *)((const Line *)right)->file;
    while (*a && *a == *b)
        a++, b++;
    return (*a == '/' ? 1 : *a) - (*b == '/' ? 1 : *b);
}

// An event that a later release has added is passed over.
static void replay_line(const Merge *merge, Line kept) {
    json_auto_t *line = json_loadb(kept.text, kept.size, 0, NULL);
    Event event = {EVENT_RECORD, record_text(line, "file") ? line : NULL, NULL};
    if (record_text(line, "event") && !event_parse(record_text(line, "event"), &event.kind))
        return;
    g_autofree char *text = g_strdup(record_text(line, "text"));
    event.text = text ? text : "";
    json_object_del(line, "shard");
    json_object_del(line, "shard_end");
    json_object_del(line, "baseline");
    merge->sink(merge->context, &event);
}

void merge_results(char **paths, void (*sink)(void *context, const Event *event), void *context) {
    g_autoptr(GArray) lines = g_array_new(FALSE, FALSE, sizeof(Line));
    g_autoptr(GArray) shards = g_array_new(FALSE, FALSE, sizeof(ShardName));
    g_autoptr(GStringChunk) files = g_string_chunk_new(0);
    g_autoptr(GPtrArray) errors = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GPtrArray) empty_files = g_ptr_array_new();
    g_autoptr(GPtrArray) texts = g_ptr_array_new_with_free_func((GDestroyNotify)g_bytes_unref);
    Merge merge = {sink, context, lines, shards, files, errors, .empty_files = empty_files};
    for (; *paths; paths++) {
        Input input;
        if (!input_read(&input, *paths)) {
            add_error(&merge, "cannot read %s: %s", *paths, g_strerror(errno));
            continue;
        }
        g_ptr_array_add(texts, input.bytes);
        read_file(&merge, &input);
    }
    if (shards->len > 1)
        g_array_sort(lines, compare_files); // stable
    for (guint i = 0; i < lines->len; i++)
        replay_line(&merge, g_array_index(lines, Line, i));
    for (json_int_t i = 0; i < merge.unchanged; i++)
        sink(context, &(Event){.kind = EVENT_UNCHANGED});
    require_shards(&merge);
    for (guint i = 0; i < errors->len; i++)
        sink(context, &(Event){EVENT_ERROR, .text = errors->pdata[i]});
}
