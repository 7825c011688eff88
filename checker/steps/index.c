#include "checker/steps/index.h"

#include "checker/steps/scan.h"
#include "ir/limits.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#define STEP_TYPE "(ayay(utt)(utt))"
#define PACKED_TYPE "(a" STEP_TYPE "uuayayay)"

enum {
    MOST_MESSAGE_BYTES = 1 << 14
};

static void set_once(char **field, char *text) {
    if (*field)
        g_free(text);
    else
        *field = text;
}

void scan_set_error(Scan *scan, char *text) {
    set_once(&scan->index.error, text);
}

static void add_step(Scan *scan) {
    Extent before = scan->previous.extent, after = scan->current.extent;
    g_string_append(scan->undumped, scan->pass);
    g_variant_builder_add(&scan->steps, "(^ay^ay(utt)(utt))", scan->undumped->str, scan->unit,
                          before.file, before.offset, before.size, after.file, after.offset,
                          after.size);
}

void scan_close_dump(Scan *scan) {
    if (scan->is_open && scan->current.extent.size > 0) {
        bool follows =
            scan->previous.extent.size > 0 && scan->previous.module == scan->current.module;
        if (scan->pass && !follows)
            set_once(&scan->index.gap, g_strdup(scan->pass));
        else if (scan->pass && scan->previous.contents != scan->current.contents)
            add_step(scan);
        scan->index.dumps++;
        scan->previous = scan->current;
        g_string_truncate(scan->undumped, 0);
    }
    scan->is_open = scan->in_body = false;
    g_clear_pointer(&scan->pass, g_free);
    g_clear_pointer(&scan->unit, g_free);
}

void scan_open_dump(Scan *scan, Extent start, char *pass, char *unit) {
    scan_close_dump(scan);
    scan->is_open = true;
    scan->current = (Dump){.extent = start};
    scan->pass = pass;
    scan->unit = unit;
}

static void take_dump_line(Scan *scan, const char *line, size_t size) {
    Dump *dump = &scan->current;
    if (dump->extent.size == 0 && !*line) {
        dump->extent.offset += size;
        return;
    }
    const char *objection = scan->format->take_line(scan, line);
    if (objection) {
        scan->objection = objection;
        scan->previous = scan->current = (Dump){0};
        scan_close_dump(scan);
        return;
    }
    if (*line)
        dump->contents = XXH3_64bits_withSeed(line, strlen(line), dump->contents);
    dump->extent.size += size;
}

static bool take_heading(Scan *scan, const char *line, Extent next) {
    static const DumpFormat *const FORMATS[] = {&LLVM_DUMPS, &MLIR_DUMPS, &SPIRV_DUMPS};
    for (size_t i = 0; i < G_N_ELEMENTS(FORMATS); i++)
        if (FORMATS[i]->take_heading(scan, line, next)) {
            scan->format = FORMATS[i];
            return true;
        }
    return false;
}

static void take_line(Scan *scan, char *line, size_t size, Extent next) {
    for (size_t end = size; end > 0 && strchr("\r\n", line[end - 1]); end--)
        line[end - 1] = '\0';
    if (take_heading(scan, line, next))
        return;
    if (scan->is_open && (scan->in_body || scan->format->continues(line))) {
        take_dump_line(scan, line, size);
    } else {
        scan_close_dump(scan);
        if (scan->messages->len > 2 * MOST_MESSAGE_BYTES)
            g_string_erase(scan->messages, 0, (gssize)scan->messages->len - MOST_MESSAGE_BYTES);
        g_string_append_c(g_string_append(scan->messages, line), '\n');
    }
}

static void scan_file(Scan *scan, const char *path, guint32 number, bool is_cut_short) {
    FILE *file = fopen(path, "re");
    g_autofree char *line = NULL;
    size_t room = 0;
    Extent next = {.file = number};
    bool ends_line = true;
    for (ssize_t size; file && (size = getline(&line, &room, file)) > 0;) {
        next.offset += (guint64)size;
        ends_line = line[size - 1] == '\n';
        take_line(scan, line, (size_t)size, next);
    }
    if (!file || ferror(file))
        set_once(&scan->index.error,
                 g_strdup_printf("cannot read %s: %s", path, g_strerror(errno)));
    bool is_truncated =
        scan->is_open && (scan->in_body || !ends_line || scan->current.extent.size == 0);
    if (is_truncated && !is_cut_short)
        set_once(&scan->index.error, g_strdup("it ends in the middle of a dump"));
    scan->is_open &= !is_truncated && !is_cut_short;
    scan_close_dump(scan);
    if (file)
        fclose(file);
}

StepIndex step_index_make(char *const *paths, bool is_cut_short) {
    g_autoptr(GString) messages = g_string_new(NULL), undumped = g_string_new(NULL);
    Scan scan = {.messages = messages, .undumped = undumped};
    g_variant_builder_init(&scan.steps, G_VARIANT_TYPE("a" STEP_TYPE));
    for (guint32 i = 0; paths[i]; i++)
        scan_file(&scan, paths[i], i, is_cut_short);
    scan.index.steps = g_variant_ref_sink(g_variant_builder_end(&scan.steps));
    if (undumped->len > 0)
        set_once(&scan.index.gap, g_strndup(undumped->str, undumped->len - 1));
    scan_set_error(&scan, g_strdup(scan.objection));
    g_clear_pointer(&scan.heading, g_regex_unref);
    g_free(scan.announced);
    scan.index.messages = g_utf8_make_valid(messages->str, -1);
    return scan.index;
}

GBytes *step_index_pack(StepIndex *index) {
    g_autoptr(GVariant) packed = g_variant_ref_sink(g_variant_new(
        "(@a" STEP_TYPE "uu^ay^ay^ay)", index->steps, index->release, index->dumps,
        index->gap ? index->gap : "", index->error ? index->error : "", index->messages));
    step_index_clear(index);
    return g_variant_get_data_as_bytes(packed);
}

StepIndex step_index_unpack(GBytes *packed) {
    g_autoptr(GVariant) whole = g_variant_new_from_bytes(G_VARIANT_TYPE(PACKED_TYPE), packed, TRUE);
    StepIndex index;
    g_variant_get(whole, "(@a" STEP_TYPE "uu^ay^ay^ay)", &index.steps, &index.release, &index.dumps,
                  &index.gap, &index.error, &index.messages);
    if (!*index.gap)
        g_clear_pointer(&index.gap, g_free);
    if (!*index.error)
        g_clear_pointer(&index.error, g_free);
    return index;
}

unsigned step_index_count(const StepIndex *index) {
    return index->steps ? (unsigned)g_variant_n_children(index->steps) : 0;
}

IndexedStep step_index_at(const StepIndex *index, unsigned position) {
    IndexedStep step;
    g_variant_get_child(index->steps, position, "(^&ay^&ay(utt)(utt))", &step.pass, &step.unit,
                        &step.before.file, &step.before.offset, &step.before.size, &step.after.file,
                        &step.after.offset, &step.after.size);
    return step;
}

void step_index_clear(StepIndex *index) {
    g_clear_pointer(&index->steps, g_variant_unref);
    g_free(index->gap);
    g_free(index->error);
    g_free(index->messages);
    *index = (StepIndex){0};
}

GBytes *extent_read(int file, Extent extent) {
    errno = EFBIG;
    g_autofree char *bytes = extent.size <= LIMIT_FILE_BYTES ? g_malloc(extent.size) : NULL;
    for (guint64 done = 0; done < extent.size;) {
        ssize_t count =
            bytes ? pread(file, bytes + done, extent.size - done, (off_t)(extent.offset + done))
                  : -1;
        if (count == 0)
            errno = ENODATA;
        if (count <= 0)
            return NULL;
        done += (guint64)count;
    }
    return g_bytes_new_take(g_steal_pointer(&bytes), extent.size);
}
