#include "checker/induction/memory_claims.h"

#include "checker/induction/regions.h"
#include "checker/refine/observations.h"
#include "semantics/memory/aliasing.h"

static Term block_of(const Region *region) {
    Encoder *encoder = region->station->encoder;
    return region->local ? block_constant(encoder->terms, region->local->block)
                         : view_blocks(encoder, world_probe(encoder->world)).items[0];
}

static Term is_in_span(const Region *region, Occasion occasion) {
    World *world = region->station->product->world;
    Terms *terms = world->terms;
    Term inside = TERM_FALSE;
    for (uint32_t i = 0; i < region->spans.count; i++) {
        const Variable *variable = region->spans.items[i];
        Span span = variable->store->span;
        Term within =
            term_and(terms, term_eq(terms, pointer_block(world, span.pointer), block_of(region)),
                     term_ult(terms, term_sub(terms, world_probe(world).bits, span.pointer.bits),
                              span.length));
        inside = term_or(terms, inside, term_and(terms, variable->at[occasion].bits, within));
    }
    return inside;
}

// The byte at the probe, and whether anything can still read it.
static Lane probed_byte(const Region *region, Occasion occasion, Term *matters) {
    Encoder *encoder = region->station->encoder;
    Terms *terms = encoder->terms;
    const Memory *memory = region->station->visits[occasion].state.memory;
    Term block = block_of(region), offset = world_probe(encoder->world).bits;
    Lane place = {offset, TERM_FALSE, provenance_of(terms, block, TAG_NONE)};
    *matters = term_and(terms, block_is_alive(encoder, memory, block),
                        pointer_is_in_bounds(encoder, place, offset_constant(encoder, 1)));
    return view_bytes(encoder, memory, block, offset, 1);
}

static void claim_plain_pointers(Claims *claims, Stop *stop, const Region *region, Term where) {
    Encoder *encoder = region->station->encoder;
    Terms *terms = encoder->terms;
    if (!encoder->slots.count && !encoder->exposures)
        return;
    Term matters;
    Lane byte = probed_byte(region, stop->occasion, &matters);
    Term misses = skip_misses_pointer(encoder, region->station->visits[stop->occasion].state.memory,
                                      byte, !region->local || region->local->kind != LOCAL_STACK);
    claims_forbid(claims, stop, term_and(terms, term_and(terms, where, matters), misses),
                  (Claim){.kind = CLAIM_NEEDED});
}

static void claim_no_undef(Claims *claims, Stop *stop, const Region *region) {
    Encoder *encoder = region->station->encoder;
    Terms *terms = encoder->terms;
    Term matters;
    Lane byte = probed_byte(region, stop->occasion, &matters);
    Term varies = term_or(terms, undef_taint(encoder->undef, byte.poison),
                          term_and_not(terms, undef_taint(encoder->undef, byte.bits),
                                       undef_settle(encoder->undef, byte.poison)));
    claims_forbid(claims, stop, term_and(terms, matters, varies),
                  (Claim){CLAIM_GUESS, .guess = regions_guess(region, "has no undef")});
}

static void claim_common(Claims *claims, Stop *stop, const Region *region) {
    Terms *terms = claims->product->terms;
    const Station *station = region->station;
    uint32_t first = claims->problem->obligations.count;
    require_same_block(claims->problem,
                       term_and_not(terms, stop->when, is_in_span(region, stop->occasion)),
                       block_of(region), station->visits[stop->occasion].state.memory,
                       station_partner(station)->visits[stop->occasion].state.memory);

    claims_take(
        claims, stop, first,
        region->spans.count ? (Claim){CLAIM_PAIRING, .guess = regions_guess(region, "has spans")}
        : region->local     ? (Claim){CLAIM_PAIRING, .guess = regions_guess(region, "is common")}
                            : (Claim){.kind = CLAIM_PACE});
}

void memory_claims_add(Claims *claims, Stop *stop, Station *station) {
    for (uint32_t i = 0; i < station->regions.count; i++) {
        const Region *region = station->regions.items[i];
        if (!region->skip)
            continue;
        claim_plain_pointers(claims, stop, region, TERM_TRUE);
        if (region->is_common)
            claim_common(claims, stop, region);
        else if (!station_is_source(station) && !region->skip->has_undef)
            claim_no_undef(claims, stop, region);
    }
}

static bool claim_kept(Claims *claims, Stop *stop, Station *station) {
    bool is_source = station_is_source(station), any = station->kept_claimed < station->kept.count;
    while (station->kept_claimed < station->kept.count) {
        Kept kept = station->kept.items[station->kept_claimed++];
        claims->product->reader = kept.reader;
        Lane lane = memory_read(station->encoder, station->visits[AT_BACK].state.memory, kept.read);
        claims->product->reader = NULL;
        claims_refine(claims, stop, kept.read.as_pointer, is_source ? lane : kept.value,
                      is_source ? kept.value : lane, (Claim){CLAIM_GUESS, .guess = kept.guess});
    }
    return any;
}

static bool claim_own_bytes(Claims *claims, Stop *stop, const Station *station) {
    bool any = false;
    for (uint32_t i = 0; i < station->regions.count; i++) {
        Region *region = station->regions.items[i];
        if (!region->own_bytes_are_read || region->own_bytes_are_claimed)
            continue;
        any = region->own_bytes_are_claimed = true;
        claim_plain_pointers(claims, stop, region, is_in_span(region, AT_BACK));
    }
    return any;
}

static void claim_footprint(Claims *claims, Stop *stop) {
    const Station *source = stop->point->stations[SIDE_SOURCE],
                  *target = stop->point->stations[SIDE_TARGET];
    if (!source->shares_footprint || !target->writes)
        return;
    claims_forbid(claims, stop,
                  aliasing_skips_differ((Encoder *[]){source->encoder, target->encoder},
                                        (uint32_t[]){source->first_access, target->first_access}),
                  (Claim){CLAIM_PAIRING, .guess = station_guess(source, "writes", "alike")});
}

static bool ends_lap(const Stop *stop) {
    return stop->occasion == AT_BACK && stop->when != TERM_FALSE;
}

void memory_claims_complete(Claims *claims) {
    for (bool added = true; added;) {
        added = false;
        for (uint32_t i = 0; i < claims->stops.count; i++) {
            Stop *stop = claims->stops.items[i];
            for (Side side = SIDE_SOURCE; ends_lap(stop) && side <= SIDE_TARGET; side++) {
                Station *station = stop->point->stations[side];
                added |= station && claim_kept(claims, stop, station);
                added |= station && claim_own_bytes(claims, stop, station);
            }
        }
    }
    for (uint32_t i = 0; i < claims->stops.count; i++)
        if (ends_lap(claims->stops.items[i]))
            claim_footprint(claims, claims->stops.items[i]);
}
