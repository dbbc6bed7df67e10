/* What must hold of any input at all. The property tests try each on seeded texts, and the fuzzers
 * try one on each input. */
#ifndef ALICEPGN_TESTS_SUPPORT_PROPERTIES_H
#define ALICEPGN_TESTS_SUPPORT_PROPERTIES_H

#include "tests/support/harness.h"

typedef enum {
    /* The findings come back from each writer, and writing again changes nothing. */
    TRIP_THROUGH_PGN,
    TRIP_THROUGH_ANNOTATED_PGN,
    TRIP_THROUGH_CSV,
    TRIP_THROUGH_DUMP,
    PLANTED_WORD_IS_WRITTEN,
    CUTS_DO_NOT_MATTER,
    PAGE_AND_REPAIR_ARE_WRITTEN,
    LIBRARY_AGREES,
    PROPERTY_COUNT,
} Property;

/* Says why on standard error if it does not. */
bool property_holds(Property property, Slice bytes, Format format);

#endif
