notice-quiet-zone = No nudges from { $start }:00 to { $end }:00 in the zone { $zone }, where it is now { $now }. If the clocks change there, your hours follow them.
notice-quiet-offset = No nudges from { $start }:00 to { $end }:00 at { $zone }, where it is now { $now }. An offset ignores summer time: if your clocks change, name your town instead.
refusal-quiet-ambiguous = “{ $typed }” could mean different times: { $choices }. Pick yours from the suggestions, or type it, such as { $example }.
refusal-quiet-unknown = The bot knows no place or time zone called “{ $typed }”. Name a large town that keeps your time, or type an offset such as `+3`.
