// An entry is a checksum of its key and contents, then the outcome as JSON. It is written in place:
// one that a kill, a full disk or another writer has cut short fails its checksum, and is written
// again by the next run. So there are no locks, and no temporary files to leave behind.
#include "checker/cache/cache.h"

#include "checker/report/record.h"

#include <errno.h>
#include <fcntl.h>
#include <link.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#include <xxhash.h>

static const char FORMAT[] = "assay-cache 1 ";

static int add_loaded_object(struct dl_phdr_info *object, size_t size G_GNUC_UNUSED, void *hash) {
    const char *path = *object->dlpi_name ? object->dlpi_name : "/proc/self/exe";
    // The kernel's own object has no file.
    if (!strchr(path, '/'))
        return 0;
    g_autoptr(GMappedFile) file = g_mapped_file_new(path, FALSE, NULL);
    if (!file)
        return 1;
    XXH128_hash_t part =
        XXH3_128bits(g_mapped_file_get_contents(file), g_mapped_file_get_length(file));
    g_checksum_update(hash, (const guchar *)&part, sizeof part);
    return 0;
}

bool cache_open(Cache *cache, const char *folder) {
    g_autoptr(GChecksum) hash = g_checksum_new(G_CHECKSUM_SHA256);
    if (dl_iterate_phdr(add_loaded_object, hash) != 0)
        return false;
    *cache = (Cache){folder, .build = g_strdup(g_checksum_get_string(hash))};
    return true;
}

void cache_clear(Cache *cache) {
    g_clear_pointer(&cache->build, g_free);
}

CacheKeys cache_keys(const Cache *cache, Fingerprints *fingerprints, Pair pair,
                     char *const *options, const json_t *record) {
    g_autoptr(GChecksum) anywhere = g_checksum_new(G_CHECKSUM_SHA256);
    hash_add_text(anywhere, cache->build);
    for (char *const *option = options; *option; option++)
        hash_add_text(anywhere, *option);
    fingerprints_add_pair(fingerprints, pair, anywhere);

    g_autoptr(GChecksum) here = g_checksum_copy(anywhere);
    fingerprints_add_texts(fingerprints, here);
    g_autofree char *origin = record_dump(record);
    hash_add_text(here, origin);
    // Two pairs of one file may be alike in all but their place.
    g_autofree char *line = g_strdup_printf("%u", pair.source->global.position.line);
    hash_add_text(here, line);

    CacheKeys keys;
    g_strlcpy(keys.anywhere, g_checksum_get_string(anywhere), sizeof keys.anywhere);
    g_strlcpy(keys.here, g_checksum_get_string(here), sizeof keys.here);
    return keys;
}

static char *entry_path(const Cache *cache, const char *key) {
    return g_strdup_printf("%s/%.2s/%s", cache->folder, key, key + 2);
}

static char *entry_text(const char *key, const char *outcome) {
    g_autoptr(GChecksum) hash = g_checksum_new(G_CHECKSUM_SHA256);
    hash_add_text(hash, key);
    hash_add_text(hash, outcome);
    return g_strconcat(FORMAT, g_checksum_get_string(hash), "\n", outcome, NULL);
}

static json_t *read_entry(const Cache *cache, const char *key) {
    g_autofree char *path = entry_path(cache, key), *text = NULL;
    size_t size;
    if (!g_file_test(path, G_FILE_TEST_IS_REGULAR) ||
        !g_file_get_contents(path, &text, &size, NULL) || size != strlen(text))
        return NULL;
    const char *end = strchr(text, '\n');
    g_autofree char *expected = end ? entry_text(key, end + 1) : NULL;
    return g_strcmp0(text, expected) == 0 ? json_loads(end + 1, 0, NULL) : NULL;
}

bool cache_find(const Cache *cache, const CacheKeys *keys, json_t *record) {
    json_t *outcome = read_entry(cache, keys->anywhere);
    if (!outcome)
        outcome = read_entry(cache, keys->here);
    return outcome && json_object_update_new(record, outcome) == 0;
}

static bool write_file(const char *path, const char *text) {
    int file = open(path, O_WRONLY | O_CREAT | O_TRUNC | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC, 0666);
    if (file < 0)
        return false;
    // A limit on the size of files is then an error like any other.
    sighandler_t before = signal(SIGXFSZ, SIG_IGN);
    size_t left = strlen(text);
    for (ssize_t count; left > 0 && (count = write(file, text, left)) > 0; text += count)
        left -= (size_t)count;
    bool written = close(file) == 0 && left == 0;
    int error = errno;
    signal(SIGXFSZ, before);
    if (!written)
        unlink(path);
    errno = error;
    return written;
}

bool cache_store(const Cache *cache, const CacheKeys *keys, const json_t *blank, json_t *decided) {
    json_auto_t *outcome = json_object();
    const char *name;
    json_t *value;
    json_object_foreach(decided, name, value) {
        if (!json_object_get(blank, name) && strcmp(name, "stats") != 0)
            json_object_set(outcome, name, value);
    }
    json_object_set_new(outcome, "seconds", json_real(0));
    g_autofree char *dump = record_dump(outcome);
    bool has_places = record_verdict(outcome) == VERDICT_REFUTED || strstr(dump, "line") ||
                      json_object_get(outcome, "whole_module");
    const char *key = has_places ? keys->here : keys->anywhere;
    g_autofree char *path = entry_path(cache, key), *text = entry_text(key, dump);
    g_autofree char *folder = g_path_get_dirname(path);
    return g_mkdir_with_parents(folder, 0777) == 0 && write_file(path, text);
}
