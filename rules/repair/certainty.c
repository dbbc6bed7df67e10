#include "rules/repair/certainty.h"
#include "rules/repair/plausibility.h"
#include <stdio.h>
#include <stdlib.h>
bool certainty_decide(const WrittenLine *sheet, const SearchResult *result, bool *certain) {
    *certain = false;
    if (!result->readings.count || result->exhausted) return true;
    const EditSet *const best = &result->readings.items[0];
    const bool alone = result->readings.count == 1 || best[1].cost >= best->cost + CERTAIN_GAP;
    const Cost surprises = best->guesses > 1 ? (best->guesses - 1) * COST_FURTHER_SLIP : 0;
    const Cost plausible = surprises + best->edit_count * 130 + (sheet->other ? best->guesses * COST_UNSUPPORTED : 0);
    *certain = alone && (best->edit_count == 0 || best->cost <= plausible);
    if (getenv("DBG") && *certain) {
      int64_t l[12]; size_t n = result->readings.count < 12 ? result->readings.count : 12;
      plausibility_measure(sheet, best, n, 2000000, l);
      fprintf(stderr, "DBG [%u,%u,[", best->guesses, best->cost - best->edit_cost);
      for (size_t i = 1; i < n; i++) fprintf(stderr, "%s[%u,%ld]", i>1?",":"", best[i].cost-best->cost, l[i]-l[0]);
      fprintf(stderr, "]]\n");
    }
    return true;
}
