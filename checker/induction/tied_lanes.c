#include "checker/induction/tied_lanes.h"

#include "checker/induction/station.h"
#include "checker/induction/variables.h"

static Lane wider_lane(const Station *station, const Variable *variable, Occasion occasion) {
    return station_is_source(station) ? variable->at[occasion] : variable->fixed;
}

// Whether the lane is the very term that stands for it, in a value that keeps any tie.
static bool is_kept(const Variable *variable, const Variable *sibling, Occasion occasion) {
    Lane own = variable->at[occasion], other = variable->fixed;
    if (variable->law != sibling->law)
        return false;
    if (variable->law == LAW_PAIRED) {
        const Variable *partner = variable->partners.items[0];
        if (partner->law == LAW_FIXED || partner->value != sibling->partners.items[0]->value)
            return false;
        other = partner->at[occasion];
    }
    return own.bits == other.bits && own.poison == other.poison &&
           own.provenance == other.provenance;
}

static Term share_a_reading(Undef *undef, Terms *terms, Lane a, Lane b) {
    TermList first = undef_readings_of(undef, (Lanes){&a, 1}),
             second = undef_readings_of(undef, (Lanes){&b, 1});
    Term share = TERM_FALSE;
    for (uint32_t i = 0; i < first.count; i++)
        for (uint32_t j = 0; j < second.count; j++)
            if (first.items[i] == second.items[j])
                share = term_or(terms, share, undef_taint(undef, first.items[i]));
    return share;
}

Term tied_lanes_come_loose(const Station *station, const Variable *variable, Occasion occasion) {
    Terms *terms = station->product->terms;
    Lane lane = wider_lane(station, variable, occasion);
    Term loose = TERM_FALSE;
    if (variable->home != HOME_VALUE || !lane_has_readings(terms, lane))
        return loose;
    for (uint32_t i = 0; i < station->variables.count; i++) {
        const Variable *sibling = station->variables.items[i];
        if (sibling == variable || sibling->home != HOME_VALUE ||
            sibling->value != variable->value || is_kept(variable, sibling, occasion) ||
            (!station_is_source(station) && sibling->law != LAW_FIXED))
            continue;
        loose = term_or(terms, loose,
                        share_a_reading(station->product->world->undef, terms, lane,
                                        wider_lane(station, sibling, occasion)));
    }
    return loose;
}
