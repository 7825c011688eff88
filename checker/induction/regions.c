#include "checker/induction/regions.h"

#include "checker/induction/variables.h"
#include "semantics/calls/site.h"

const char *regions_name(const Station *station, const Local *local) {
    if (!local)
        return "shared memory";
    const char *name = local->instruction ? local->instruction->result.name : NULL;
    for (uint32_t i = 0; !local->instruction && i < station->encoder->function->parameter_count;
         i++)
        if (station->product->world->argument_blocks[i] == local->block)
            name = station->encoder->function->parameters[i]->name;
    return arena_printf(station->product->arena, "%%%s", name ? name : "");
}

Region *regions_add(Station *station, const Local *local) {
    Region *region = ARENA_NEW(station->product->arena, Region);
    *region = (Region){.station = station, .local = local, .name = regions_name(station, local)};
    LIST_PUSH(station->product->arena, station->regions, region);
    return region;
}

Region *regions_find(const Station *station, const Local *local) {
    for (uint32_t i = 0; i < station->regions.count; i++) {
        const Local *own = station->regions.items[i]->local;
        if (own && local ? own->block == local->block : own == local)
            return station->regions.items[i];
    }
    return NULL;
}

const char *regions_guess(const Region *region, const char *what) {
    return station_guess(region->station, what, region->name);
}

static bool refuses(const Region *region, const char *what) {
    return plan_refuses(region->station->product->plan, regions_guess(region, what));
}

static const History *history_of(const Region *region, const Memory *memory) {
    return region->local ? memory_local(memory, region->local).history : memory->shared;
}

Writes regions_writes(const Region *region, const Memory *memory) {
    Writes writes = {0};
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    g_autoptr(GPtrArray) pending = g_ptr_array_new();
    g_ptr_array_add(pending, (void *)history_of(region, memory));
    while (pending->len) {
        const History *step = g_ptr_array_steal_index(pending, pending->len - 1);
        if (!step || step == region->start || !g_hash_table_add(seen, (void *)step))
            continue;
        g_ptr_array_add(pending, (void *)step->before);
        if (step->kind == HISTORY_MERGE)
            g_ptr_array_add(pending, (void *)step->otherwise);
        else if (step->kind != HISTORY_WATCH)
            LIST_PUSH(region->station->product->arena, writes, step);
    }
    return writes;
}

bool regions_read_covers(Read known, Read read) {
    return known.block == read.block && known.offset == read.offset && known.size == read.size &&
           known.as_pointer == read.as_pointer && known.align <= read.align &&
           (!known.aliasing || known.aliasing == read.aliasing);
}

Read regions_lasting_read(const Station *station, Read read) {
    read.aliasing = station->scopes.count ? NULL : read.aliasing;
    return read;
}

static bool writes_bytes(const History *write) {
    return write->kind >= HISTORY_STORE && write->kind <= HISTORY_COPY;
}

static bool is_in_fixed_place(Station *station, const History *write) {
    return writes_bytes(write) && station_is_fixed(station, write->span.pointer.bits) &&
           station_is_fixed(station, write->span.pointer.provenance) &&
           station_is_fixed(station, write->span.length);
}

static bool is_same_place(World *world, const History *a, const History *b) {
    return writes_bytes(a) && writes_bytes(b) && a->span.pointer.bits == b->span.pointer.bits &&
           pointer_block(world, a->span.pointer) == pointer_block(world, b->span.pointer) &&
           a->span.length == b->span.length;
}

static bool span_covers(World *world, const Variable *span, const History *write) {
    return is_same_place(world, span->store, write) &&
           (!span->store->span.aliasing || span->store->span.aliasing == write->span.aliasing);
}

static const Variable *span_for(const Region *region, const History *write) {
    for (uint32_t i = 0; i < region->spans.count; i++)
        if (span_covers(region->station->product->world, region->spans.items[i], write))
            return region->spans.items[i];
    return NULL;
}

static void add_span(Region *region, const History *write) {
    Station *station = region->station;
    Product *product = station->product;
    if (span_for(region, write))
        return;
    History *store = arena_copy(product->arena, write, sizeof *write);
    store->span.align = 1;
    store->span.aliasing = station->scopes.count || region->local ? NULL : write->span.aliasing;
    Variable description = {
        .name = arena_printf(product->arena, "written(%s, %u)", region->name, region->spans.count),
        .home = HOME_WRITTEN,
        .local = region->local,
        .store = store,
        .raw = lane_of_bits(
            term_variable(product->terms, 1, MARK_INPUT, "raw.%u", product->terms->count)),
        .at = {lane_of_bits(TERM_FALSE)}};
    Variable *span = arena_copy(product->arena, &description, sizeof description);
    LIST_PUSH(product->arena, region->spans, span);
    LIST_PUSH(product->arena, station->variables, span);
}

static Freeing freeing_of(Writes writes) {
    Freeing most = FREES_NOTHING;
    for (uint32_t i = 0; i < writes.count; i++) {
        const History *write = writes.items[i];
        Freeing own = write->kind == HISTORY_FREE   ? FREES_ANY_HEAP
                      : write->kind == HISTORY_SKIP ? write->skip->freeing
                      : write->kind == HISTORY_CALL && write->call->frees != TERM_FALSE
                          ? FREES_AS_A_CALLEE
                          : FREES_NOTHING;
        most = MAX(most, own);
    }
    return most;
}

static bool starts_undefined(Region *region) {
    Station *station = region->station;
    Encoder *encoder = station->encoder;
    if (!region->local)
        return false;
    Lane byte = memory_read(encoder, station->visits[AT_ENTRY].state.memory,
                            (Read){block_constant(encoder->terms, region->local->block),
                                   world_probe(encoder->world).bits, 1, 1, NULL, false});
    return undef_taint(encoder->undef, byte.bits) == TERM_TRUE;
}

static const Skip *new_skip(Region *region) {
    Station *station = region->station;
    Arena *arena = station->product->arena;
    Skip skip = {arena_printf(arena, "%s.memory.%u", station->name,
                              region->local ? region->local->block : 0),
                 !station_is_source(station) &&
                     (refuses(region, "has no undef") || starts_undefined(region)),
                 refuses(region, "frees little") ? FREES_ANY_HEAP : freeing_of(region->writes),
                 station->encoder, NULL};
    return arena_copy(arena, &skip, sizeof skip);
}

static bool is_written_there(const Region *region, const History *write) {
    for (uint32_t i = 0; i < region->writes.count; i++)
        if (is_same_place(region->station->product->world, region->writes.items[i], write))
            return true;
    return false;
}

static void choose(Region *region) {
    Station *station = region->station, *partner = station_partner(station);
    const Region *other = partner ? regions_find(partner, region->local) : NULL;
    region->is_common = other && other->skip && !refuses(region, "is common");
    bool takes_spans = station_is_source(station) && !refuses(region, "has spans");
    bool fits_spans = !refuses(region, "has spans");
    for (uint32_t i = 0; i < region->writes.count; i++)
        fits_spans &= takes_spans && is_in_fixed_place(station, region->writes.items[i]);
    region->skip = region->is_common ? other->skip : fits_spans ? NULL : new_skip(region);
    for (uint32_t i = 0; takes_spans && i < region->writes.count; i++) {
        const History *write = region->writes.items[i];
        if (region->is_common ? is_in_fixed_place(station, write) && !is_written_there(other, write)
                              : fits_spans)
            add_span(region, write);
    }
}

static bool is_only_the_sources(const Region *region, const Variable *cell) {
    for (uint32_t i = 0; region->is_common && i < region->spans.count; i++)
        if (region->spans.items[i]->store->span.pointer.bits == cell->read.offset)
            return true;
    return !region->is_common;
}

static bool stays_dead(const Station *station, const Local *local) {
    for (uint32_t i = 0; i < station->variables.count; i++) {
        const Variable *flag = station->variables.items[i];
        if (flag->home == HOME_ALIVE && flag->local == local)
            return flag->law == LAW_FIXED && flag->fixed.bits == TERM_FALSE;
    }
    return false;
}

void regions_choose(Station *station) {
    for (uint32_t i = 0; i < station->regions.count; i++) {
        Region *region = station->regions.items[i];
        region->is_dead = region->local && stays_dead(station, region->local);
        if (!region->is_dead)
            choose(region);
    }
    for (uint32_t i = 0; station_is_source(station) && i < station->cells.count; i++) {
        Variable *cell = station->cells.items[i];
        const Region *region = regions_find(station, cell->local);
        if (cell->next.bits && !region->is_dead && is_only_the_sources(region, cell) &&
            station_is_fixed(station, cell->read.block) && (region->local || region->spans.count))
            LIST_PUSH(station->product->arena, station->variables, cell);
    }
}

static bool is_read_by(const Station *target, Read read) {
    for (uint32_t i = 0; i < target->fixed_reads.count; i++)
        if (target->fixed_reads.items[i].block == read.block &&
            target->fixed_reads.items[i].offset == read.offset)
            return true;
    return false;
}

// A load that the target has moved out of the loop finds what it found before the loop.
static Lane keep(Region *region, Read read) {
    Station *station = region->station;
    Product *product = station->product;
    const Instruction *reader =
        product->is_encoded ? product->reader : station->encoder->instruction;
    if (!reader || reader->opcode != OP_LOAD || !station_is_fixed(station, read.block) ||
        !station_is_fixed(station, read.offset))
        return (Lane){0};
    if (!station_is_source(station))
        LIST_PUSH(product->arena, station->fixed_reads, read);
    bool is_wanted = product->plan->keeps_all_reads ||
                     (station_is_source(station) &&
                      !(region->is_common && is_read_by(station_partner(station), read)));
    const char *guess = station_guess(station, "keeps", reader->result.name);
    if (!is_wanted || plan_refuses(product->plan, guess))
        return (Lane){0};
    read = regions_lasting_read(station, read);
    Kept kept = {read, station_read_entry(station, read), reader, guess};
    LIST_PUSH(product->arena, station->kept, kept);
    return kept.value;
}

static Lane answer(void *context, const History *watch, Read read) {
    (void)watch;
    Region *region = context;
    Station *station = region->station;
    for (uint32_t i = 0; i < station->variables.count; i++) {
        const Variable *cell = station->variables.items[i];
        if (cell->home == HOME_CELL && cell->local == region->local &&
            regions_read_covers(point_read(station->point, AT_SKIP, cell->read), read))
            return cell->at[AT_SKIP];
    }
    for (uint32_t i = 0; i < station->kept.count; i++)
        if (regions_read_covers(station->kept.items[i].read, read))
            return station->kept.items[i].value;
    return region->skip ? keep(region, read) : (Lane){0};
}

static Lane note_own_read(void *context, const History *watch, Read read) {
    (void)watch;
    (void)read;
    ((Region *)context)->own_bytes_are_read = true;
    return (Lane){0};
}

// Memory in which the region has unknown bytes that only the source sees.
static const Memory *own_bytes(Region *region, const Memory *like) {
    Encoder *encoder = region->station->encoder;
    Skip *skip = (Skip *)new_skip(region);
    skip->escapes = like;
    region->own_watch = (Watch){note_own_read, region};
    const History *bytes =
        history_append(encoder,
                       history_append(encoder, history_of(region, like),
                                      (History){.kind = HISTORY_SKIP, .skip = skip}),
                       (History){.kind = HISTORY_WATCH, .watch = &region->own_watch});
    Memory *memory = arena_copy(encoder->arena, like, sizeof *like);
    memory->locals.items =
        arena_copy(encoder->arena, like->locals.items, like->locals.count * sizeof(LocalState));
    *(region->local ? &memory->locals.items[region->local->index].history : &memory->shared) =
        bytes;
    return memory;
}

static const History *skipped_history(Region *region, const Memory *before) {
    Encoder *encoder = region->station->encoder;
    const History *history = history_of(region, before);
    if (region->skip && !region->is_common)
        ((Skip *)region->skip)->escapes = before;
    if (region->skip)
        history =
            history_append(encoder, history, (History){.kind = HISTORY_SKIP, .skip = region->skip});
    encoder->shared_memory_has_undef |= !region->local && region->skip && region->skip->has_undef;
    const Memory *own = region->spans.count ? own_bytes(region, before) : NULL;
    for (uint32_t i = 0; i < region->spans.count; i++) {
        const Variable *span = region->spans.items[i];
        history = history_append(encoder, history,
                                 (History){.kind = HISTORY_COPY,
                                           .condition = span->at[AT_SKIP].bits,
                                           .span = span->store->span,
                                           .from = span->store->span.pointer,
                                           .snapshot = own});
    }
    if (!region->skip && !region->spans.count)
        return history;
    region->watch = (Watch){answer, region};
    return history_append(encoder, history,
                          (History){.kind = HISTORY_WATCH, .watch = &region->watch});
}

void regions_skip(Station *station) {
    const Memory *before = memory_snapshot(station->encoder);
    for (uint32_t i = 0; i < station->regions.count; i++) {
        Region *region = station->regions.items[i];
        region->start = skipped_history(region, before);
        Memory *memory = memory_edit(station->encoder);
        *(region->local ? &memory->locals.items[region->local->index].history : &memory->shared) =
            region->start;
    }
}

void regions_review(Station *station) {
    for (uint32_t i = 0; i < station->regions.count; i++) {
        const Region *region = station->regions.items[i];
        Writes writes = regions_writes(region, station->visits[AT_BACK].state.memory);
        if (region->skip && !region->is_common && !region->local &&
            freeing_of(writes) > region->skip->freeing)
            product_refuse(station->product, regions_guess(region, "frees little"));
        for (uint32_t j = 0; !region->skip && !region->is_dead && j < writes.count; j++)
            if (!span_for(region, writes.items[j]))
                product_refuse(station->product, regions_guess(region, "has spans"));
    }
}

typedef struct {
    const Region *region;
    const Variable *span;
    GHashTable *known;
} Search;

static Term is_written_by(Search *search, const History *step) {
    World *world = search->region->station->product->world;
    if (!step || step == search->region->start)
        return search->span->at[AT_SKIP].bits;
    Term written = GPOINTER_TO_UINT(g_hash_table_lookup(search->known, step));
    if (written)
        return written;
    written = is_written_by(search, step->before);
    if (step->kind == HISTORY_MERGE)
        written = term_ite(world->terms, step->condition, written,
                           is_written_by(search, step->otherwise));
    else if (span_covers(world, search->span, step))
        written = term_or(world->terms, written, step->condition);
    g_hash_table_insert(search->known, (void *)step, GUINT_TO_POINTER(written));
    return written;
}

Term regions_span_is_written(Station *station, const Variable *span) {
    g_autoptr(GHashTable) known = g_hash_table_new(NULL, NULL);
    Search search = {regions_find(station, span->local), span, known};
    return is_written_by(&search, history_of(search.region, station->visits[AT_BACK].state.memory));
}
