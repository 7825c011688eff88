#include "checker/lockstep/loads.h"

#include "checker/lockstep/aliases.h"
#include "checker/lockstep/debts.h"
#include "checker/lockstep/drift.h"
#include "checker/lockstep/goals.h"
#include "checker/lockstep/head.h"
#include "checker/lockstep/lanes.h"
#include "checker/lockstep/thread.h"
#include "semantics/memory/aliasing.h"
#include "semantics/memory/globals.h"
#include "semantics/memory/pointer.h"

enum {
    MOST_VISITS = 20000,
    VISITS_PER_WORK = 8,
    MOST_RIVALS = 4,
    LARGEST_TABLE = 4096,
};

typedef struct {
    LockstepRun *run;
    Side side;
    const Instruction *load; // whose promises count; may be null
    const Type *type;
    uint64_t size;
    bool skips_loads; // since one poison byte makes a load say less than memory holds
    bool is_view;     // of a drift. With `load`, which is then its store, it finds only that
    GHashTable *at_joins;
    int visits_left;
} Search;

// Where the search stands.
typedef struct {
    const Entry *path;
    const Node *address;
    bool within_scopes;
} Cursor;

bool types_are_stored_alike(const Type *a, const Type *b) {
    bool are_numbers = (a->kind == TYPE_INTEGER || a->kind == TYPE_FLOAT) &&
                       (b->kind == TYPE_INTEGER || b->kind == TYPE_FLOAT);
    return are_numbers ? a->bits == b->bits : type_same_shape(a, b);
}

Entry access_entry(LockstepRun *run, const Thread *thread, Side side, const Instruction *access) {
    const DataLayout *layout = run->sides[side]->encoder->layout;
    bool is_load = access->opcode == OP_LOAD;
    const Type *type = is_load ? access->result.type : access->operands[0]->type;
    const Value *pointer = access->operands[!is_load];
    bool is_sized = layout_has_size(layout, type) && layout_store_size(layout, type);
    if (!is_sized || pointer->type->address_space)
        run_fail(run, "an access has no size, or is in another address space");
    return (Entry){is_load ? ENTRY_LOAD : ENTRY_STORE,
                   .side = side,
                   .instruction = access,
                   .address = thread_value(run, thread, side, pointer),
                   .type = type,
                   .size = is_sized ? layout_store_size(layout, type) : 1,
                   .align = access->align ? access->align
                            : is_sized    ? layout_align(layout, type)
                                          : 1};
}

// For bytes that `store`, if that is not null, has written.
static bool are_spared(Search *search, Cursor cursor, const Node *address, uint64_t size,
                       const Instruction *store, const Instruction *load) {
    LockstepRun *run = search->run;
    Terms *terms = run->terms;
    Lane own = node_lane(cursor.address);
    Term overlaps = TERM_TRUE;
    if (address && node_lane(address).provenance == own.provenance) {
        Term distance = term_sub(terms, own.bits, node_lane(address).bits);
        overlaps = spans_overlap(terms, distance, term_like(terms, distance, (int64_t)search->size),
                                 term_like(terms, distance, (int64_t)size));
        if (term_is_constant(terms, overlaps))
            return overlaps == TERM_FALSE;
    } else if (address && run_is_on_stack(run, address) && run_is_on_stack(run, cursor.address)) {
        return true;
    }
    return (store && load && aliases_spare(run->aliases, store, load, cursor.within_scopes)) ||
           (overlaps != TERM_TRUE && is_ruled_out(run, cursor.path, overlaps, REACH_FACTS));
}

static bool spares(Search *search, Cursor cursor, const Entry *write) {
    bool is_sources = search->side == SIDE_SOURCE;
    return (is_sources || search->is_view) &&
           are_spared(search, cursor, write->address, write->size,
                      write->side == SIDE_SOURCE ? write->instruction : NULL,
                      is_sources ? search->load : NULL);
}

// Whether the other side's load found what this side had there too.
static bool is_shared(Search *search, Cursor cursor, const Entry *load) {
    const Instruction *of_source = search->side == SIDE_SOURCE ? search->load : NULL;
    cursor.within_scopes = false;
    for (const Drift *drift = load->drift; drift; drift = drift->next)
        if (!drift->address ||
            !are_spared(search, cursor, drift->address, drift->size, drift->store, of_source))
            return false;
    return true;
}

// What the access shows to be at the address: its value, or a lane of that. Null if neither.
static const Node *shown_by(Search *search, Cursor cursor, const Entry *access) {
    LockstepRun *run = search->run;
    Lane own = node_lane(cursor.address), other = node_lane(access->address);
    if (!access->value || own.provenance != other.provenance)
        return NULL;
    if (own.bits == other.bits && types_are_stored_alike(access->type, search->type))
        return access->value;
    uint64_t size = lane_size_of(run->sides[SIDE_SOURCE]->encoder->layout, access->type), distance;
    if (!size || !types_are_stored_alike(access->type->element, search->type) ||
        !term_as_unsigned(run->terms, term_sub(run->terms, own.bits, other.bits), &distance) ||
        distance % size || distance >= access->size)
        return NULL;
    return lane_of(run->graph, access->value, access->type, (uint32_t)(distance / size));
}

static const Node *find(Search *search, Cursor cursor);

static Cursor along_edge(Search *search, Cursor cursor, const Entry *entry, uint32_t edge) {
    return (Cursor){entry->edges.items[edge],
                    graph_on_edge(search->run->graph, cursor.address, entry, entry->serial, edge),
                    cursor.within_scopes};
}

static const Node *find_on_edges(Search *search, Cursor cursor, const Entry *join) {
    LockstepRun *run = search->run;
    void *key = (void *)((uintptr_t)cursor.address->id << 32 | join->serial << 1 |
                         cursor.within_scopes),
         *known;
    if (g_hash_table_lookup_extended(search->at_joins, key, NULL, &known))
        return known;
    const Node **incoming = ARENA_ARRAY(run->arena, const Node *, join->edges.count), *found = NULL;
    uint32_t count = 0;
    while (count < join->edges.count &&
           (incoming[count] = find(search, along_edge(search, cursor, join, count))))
        count++;
    if (count == join->edges.count)
        found = graph_phi(run->graph, join, join->serial, incoming, count);
    g_hash_table_insert(search->at_joins, key, (void *)found);
    return found;
}

// What aliasing promises say of one load they say of another only if they are the same.
static bool have_same_promises(const Instruction *a, const Instruction *b) {
    static const char *const NAMES[] = {"tbaa", "alias.scope", "noalias"};
    for (size_t i = 0; i < G_N_ELEMENTS(NAMES); i++)
        if (attachment_find(&a->attachments, NAMES[i]) !=
            attachment_find(&b->attachments, NAMES[i]))
            return false;
    return types_are_stored_alike(a->result.type, b->result.type);
}

static const Node *hold(Search *search, Head *head, Cursor cursor, const Node *value,
                        uint32_t variable) {
    const char *guess =
        run_guess(search->run, cursor.within_scopes ? "holds" : "holds without scopes",
                  head->loop->head->index, search->load->result.slot, variable);
    if (run_refuses(search->run, guess))
        return NULL;
    LIST_PUSH(search->run->arena, head->holdings,
              ((Holding){search->load, cursor.address, value, guess, cursor.within_scopes}));
    return value;
}

// The target either carries the value round in a phi, or has moved the load out.
static const Node *find_at_head(Search *search, Cursor cursor, Head *head) {
    cursor.within_scopes &= !head->declares_scopes;
    for (uint32_t i = 0; i < head->holdings.count; i++) {
        const Holding *holding = &head->holdings.items[i];
        if (nodes_have_same_bits(holding->address, cursor.address) &&
            have_same_promises(holding->load, search->load) &&
            holding->within_scopes <= cursor.within_scopes)
            return holding->value;
    }
    const Node *first =
        head->is_being_checked ? NULL : find(search, along_edge(search, cursor, head->entry, 0));
    const Node *value = NULL;
    for (uint32_t i = 0; first && !value && i < head->bonds.count; i++) {
        const Bond *bond = &head->bonds.items[i];
        if (bond->kind == BOND_OWN && bond->side == SIDE_TARGET &&
            bond->atom->operands.items[0] == first)
            value = hold(search, head, cursor, bond->atom, bond->variable);
    }
    if (first && !value && cursor.address->birth < head->entry->serial)
        value = hold(search, head, cursor, first, NO_VARIABLE);
    return value;
}

static const Node *find(Search *search, Cursor cursor) {
    bool wants_store = search->is_view && search->load;
    for (const Entry *entry = cursor.address ? cursor.path : NULL;
         entry && --search->visits_left > 0; entry = entry->before) {
        if (entry->kind == ENTRY_JOIN && !wants_store)
            return find_on_edges(search, cursor, entry);
        if (entry->kind == ENTRY_LOOP && search->side == SIDE_SOURCE && !search->is_view)
            return find_at_head(search, cursor, entry->head);
        if (entry->kind >= ENTRY_JOIN)
            return NULL;
        bool is_others = entry->side != search->side;
        if ((entry->is_own && is_others) ||
            ((wants_store || search->skips_loads) && entry->kind == ENTRY_LOAD))
            continue;
        const Node *shown = entry->address ? shown_by(search, cursor, entry) : NULL;
        if (shown && (!is_others || is_shared(search, cursor, entry)))
            return wants_store && entry->instruction != search->load ? NULL : shown;
        if (entry->kind == ENTRY_EFFECT && declares_scopes(entry->instruction))
            cursor.within_scopes = false;
        else if ((entry->kind == ENTRY_STORE || entry->kind == ENTRY_EFFECT) &&
                 !spares(search, cursor, entry))
            return NULL;
    }
    return NULL;
}

static const Node *search_with(Search search, Cursor cursor) {
    g_autoptr(GHashTable) at_joins = g_hash_table_new(NULL, NULL);
    search.size = layout_store_size(search.run->sides[SIDE_SOURCE]->encoder->layout, search.type);
    search.at_joins = at_joins;
    search.visits_left = MOST_VISITS;
    const Node *found = find(&search, cursor);
    search.run->lessons->work -= (MOST_VISITS - search.visits_left) / VISITS_PER_WORK;
    return found;
}

static const Node *search_for(LockstepRun *run, Side side, const Instruction *load, Cursor cursor) {
    return search_with((Search){run, side, load, .type = load->result.type}, cursor);
}

// A store's promises bind only on the paths that have made it. A load of an aggregate says nothing
// of its padding.
const Node *loads_view(LockstepRun *run, Side side, const Entry *path, const Drift *drift) {
    Search search = {run,
                     side,
                     NULL,
                     drift->type,
                     .skips_loads =
                         (side == SIDE_SOURCE && !drift->store) || drift->type->kind >= TYPE_ARRAY,
                     .is_view = true};
    Cursor cursor = {path, drift->address, false};
    const Node *found = search_with(search, cursor);
    search.load = drift->store;
    return found || !drift->store || side == SIDE_TARGET ? found : search_with(search, cursor);
}

static bool source_accesses_type(const LockstepRun *run, const Type *type) {
    const Outline *source = run->sides[SIDE_SOURCE];
    for (uint32_t i = 0; i < source->function->slot_count; i++) {
        const Instruction *own = source->notes[i].result.instruction;
        if (own && (own->opcode == OP_LOAD || own->opcode == OP_STORE) &&
            type_same_shape(type,
                            own->opcode == OP_LOAD ? own->result.type : own->operands[0]->type))
            return true;
    }
    return false;
}

Entries access_pieces(LockstepRun *run, const Entry *whole) {
    uint64_t size = lane_size_of(run->sides[SIDE_TARGET]->encoder->layout, whole->type);
    bool splits = size && !source_accesses_type(run, whole->type);
    Entries pieces = {0};
    for (uint32_t i = 0; i < (splits ? whole->type->count : 1); i++) {
        Entry *piece = arena_copy(run->arena, whole, sizeof *whole);
        LIST_PUSH(run->arena, pieces, piece);
        if (!splits)
            break;
        Term offset = term_like(run->terms, node_lane(whole->address).bits, (int64_t)(i * size));
        piece->address =
            graph_offset(run->graph, whole->address, graph_integer(run->graph, offset));
        piece->value = lane_of(run->graph, whole->value, whole->type, i);
        piece->type = whole->type->element;
        piece->size = size;
        piece->align = i ? 1 : whole->align;
    }
    return pieces;
}

static bool ends_stretch(const Entry *entry) {
    return !entry || entry->kind == ENTRY_STORE || entry->kind >= ENTRY_JOIN ||
           (entry->kind == ENTRY_EFFECT && !declares_scopes(entry->instruction));
}

// A load of the same memory by the other side, whose address is spelled differently.
static Entry *find_twin(LockstepRun *run, const Entry *own, bool asks_solver) {
    Entries rivals = {0};
    for (const Entry *entry = own->before; !own->drift && !ends_stretch(entry);
         entry = entry->before) {
        if (entry->kind != ENTRY_LOAD || !types_are_stored_alike(entry->type, own->type))
            continue;
        if (nodes_have_same_bits(entry->address, own->address))
            return NULL;
        if (entry->side != own->side && !entry->is_answered)
            LIST_PUSH(run->arena, rivals, (Entry *)entry);
    }
    for (uint32_t i = rivals.count, tries = 0; i-- > 0 && tries < MOST_RIVALS;
         tries += asks_solver) {
        const Entry *both[2];
        both[own->side] = own;
        both[!own->side] = rivals.items[i];
        Goal goal = {GOAL_REFINES, own, both[SIDE_SOURCE]->address, both[SIDE_TARGET]->address,
                     .guess = run_guess(run, "twins", both[SIDE_SOURCE]->instruction->result.slot,
                                        both[SIDE_TARGET]->instruction->result.slot, 0)};
        if (asks_solver
                ? !goal_holds(run, goal, REACH_PHIS)
                : run_refuses(run, goal.guess) || !nodes_look_alike(run, goal.source, goal.target))
            continue;
        if (!asks_solver)
            run_require(run, goal);
        return rivals.items[i];
    }
    return NULL;
}

// A table that both sides index alike need not be looked into.
static const Node *constant_contents(LockstepRun *run, const Entry *load) {
    Lane pointer = node_lane(load->address);
    uint64_t block;
    if (!term_as_unsigned(run->terms, pointer_block(run->world, pointer), &block) ||
        !global_contents(run->world, (uint32_t)block))
        return NULL;
    const GlobalBlock *global = &run->world->globals.items[block - 1];
    const DataLayout *layout = run->sides[load->side]->encoder->layout;
    const Type *table = global_contents(run->world, (uint32_t)block)->value_type;
    if (!term_is_constant(run->terms, pointer.bits) &&
        ((global->of[SIDE_SOURCE] && global->of[SIDE_TARGET]) || !layout_has_size(layout, table) ||
         layout_alloc_size(layout, table) > LARGEST_TABLE))
        return NULL;
    Recipe recipe = {RECIPE_CONTENTS, load->side, load->type, .size = load->size,
                     .align = load->align};
    return graph_apply(run->graph, arena_copy(run->arena, &recipe, sizeof recipe), &load->address,
                       1);
}

const Node *loads_run(LockstepRun *run, Thread *thread, Side side, const Instruction *load) {
    Entry description = access_entry(run, thread, side, load);
    if (run_is_over(run))
        return description.address;
    description.drift = thread->drift;
    Entry *entry = path_add(run, &thread->path, description);
    const Node *value = constant_contents(run, entry);
    Entry *twin = value ? NULL : find_twin(run, entry, false);
    if (!value && !twin)
        value = search_for(run, side, load, (Cursor){entry, entry->address, true});
    if (!value && !twin && side == SIDE_SOURCE)
        twin = find_twin(run, entry, true);
    if (!value && !twin)
        value = graph_atom(
            run->graph,
            (AtomDescription){arena_printf(run->arena, "load%u.%u", side, load->result.slot),
                              entry->type, entry->serial, .is_never_poison = run->world->is_shader,
                              .is_environments = true});
    entry->value = twin ? twin->value : value;
    for (const Entry *other = entry->before; !thread->is_trial && !ends_stretch(other);
         other = other->before)
        if (other->kind == ENTRY_LOAD && other->side != side && other->value == entry->value)
            ((Entry *)other)->is_answered = entry->is_answered = true;
    if (side == SIDE_SOURCE)
        debts_note_access(run, thread, entry, twin);
    if (side == SIDE_SOURCE || (twin && debts_is_paid_by(run, thread->path, entry, twin)))
        return entry->value;
    Entries pieces = entry->type->kind == TYPE_VECTOR ? access_pieces(run, entry) : (Entries){0};
    for (uint32_t i = 0; i < MAX(pieces.count, 1); i++)
        debts_add_access(run, thread, pieces.count > 1 ? pieces.items[i] : entry);
    return entry->value;
}

static bool holds_on_edge(LockstepRun *run, const Head *head, Holding holding, uint32_t edge) {
    const Entry *entry = head->entry, *path = entry->edges.items[edge];
    const Node *address = graph_on_edge(run->graph, holding.address, entry, entry->serial, edge),
               *value = graph_on_edge(run->graph, holding.value, entry, entry->serial, edge),
               *found = search_for(run, SIDE_SOURCE, holding.load,
                                   (Cursor){path, address, holding.within_scopes});
    return found &&
           goal_holds(run, (Goal){GOAL_REFINES, path, found, .target = value}, REACH_PHIS) &&
           goal_holds(run, (Goal){GOAL_REFINES, path, value, .target = found}, REACH_PHIS);
}

void loads_check_holdings(LockstepRun *run) {
    for (bool is_done = false; !is_done && !run_is_over(run);) {
        is_done = true;
        for (uint32_t i = 0; i < run->heads.count; i++) {
            Head *head = run->heads.items[i];
            head->is_being_checked = true;
            for (; head->holdings_checked < head->holdings.count; is_done = false) {
                Holding holding = head->holdings.items[head->holdings_checked++];
                for (uint32_t edge = 1; edge < head->entry->edges.count; edge++)
                    if (!holds_on_edge(run, head, holding, edge))
                        run_refuse(run, holding.guess);
            }
            head->is_being_checked = false;
        }
    }
}
