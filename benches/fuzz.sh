#!/usr/bin/env bash
# Measures the fuzz targets against the `plain` baseline, in CPU time, from empty corpora.
#
#   benches/fuzz.sh [rate] [finds]     both parts by default
#
# SEEDS, RATE_SECONDS, PLAIN_RUNS and FAULTS override the defaults below. BUILD_FLAGS go to
# `cargo fuzz build`: `--no-trace-compares` takes from `plain` what fuzz/build.rs takes from the others.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
export LC_ALL=C
unset MAZEDIFF_FAULT MAZEDIFF_SPARE_KEYS

seeds=${SEEDS:-5}
rate_seconds=${RATE_SECONDS:-8}
plain_runs=${PLAIN_RUNS:-15000}
canary_seconds=60
# No maze up to 10×10 shows these.
large_faults='grid-too-small|queue-too-small|small-infinity|time-in-16-bits|hundredth-column-is-lost'
large_faults+='|table-half-cleared|queue-never-rewound|memory-never-freed'
# `plain` makes single mazes without spare keys, so it cannot find these.
beyond_plain='takes-spare-key|snake-counter-not-reset|best-not-reset|board-not-cleared|marks-survive-impossible'

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# fuzz TARGET [ARGUMENT]...: one run, which sets `runs`, `cpu` and `found`.
fuzz() {
    local target=$1 status=0 TIMEFORMAT='%U %S'
    shift
    rm -rf "$scratch/corpus" && mkdir "$scratch/corpus"
    { time "$binaries/$target" -print_final_stats=1 -symbolize=0 -artifact_prefix="$scratch/" \
        "$scratch/corpus" "$@" >"$scratch/log" 2>&1 || status=$?; } 2>"$scratch/time"
    found=0
    if grep -q -e '<- wrong' "$scratch/log"; then found=1; fi
    if ((status != 0)) && [[ $found == 0 || -z ${MAZEDIFF_FAULT:-} ]]; then
        tail -n 60 "$scratch/log" >&2
        exit 1
    fi
    runs=$(awk '/^stat::number_of_executed_units/ { print $2 }' "$scratch/log")
    cpu=$(awk '{ print $1 + $2 }' "$scratch/time")
}

median() { printf '%s\n' "$@" | sort -g | sed -n "$((($# + 1) / 2))p"; }
largest() { printf '%s\n' "$@" | sort -g | tail -n 1; }
divide() { awk "BEGIN { printf \"%.$3f\", $1 / $2 }"; }

# rate_of LABEL TARGET [ARGUMENT]...: one line, compared with the first that was printed.
rate_of() {
    local label=$1 seed rates=() rate
    shift
    for seed in 1 2 3; do
        fuzz "$@" -seed="$seed" -max_total_time="$rate_seconds"
        rates+=("$(divide "$runs" "$cpu" 0)")
    done
    rate=$(median "${rates[@]}")
    baseline=${baseline:-$rate}
    printf '%-34s %8d %7sx   (%s)\n' "$label" "$rate" "$(divide "$rate" "$baseline" 1)" "${rates[*]}"
}

rate() {
    local baseline=
    echo "Executions a CPU second: median of 3 runs of $rate_seconds s"
    rate_of plain plain
    rate_of differential differential
    rate_of 'differential, seeded with corpus/' differential corpus
    echo
}

# hunt TARGET [ARGUMENT]...: a run for each seed, which sets `typical_runs`, `worst_cpu` and `finds`.
hunt() {
    local seed all_runs=() all_cpu=()
    finds=0
    for ((seed = 1; seed <= seeds; seed++)); do
        fuzz "$@" -seed="$seed"
        all_runs+=("$runs") all_cpu+=("$cpu") finds=$((finds + found))
        # Once most runs have given up, the rest cannot move the median.
        if (((seed - finds) * 2 > seeds)); then break; fi
    done
    typical_runs=$(median "${all_runs[@]}") worst_cpu=$(largest "${all_cpu[@]}")
    if ((finds * 2 <= seeds)); then typical_runs=$(largest "${all_runs[@]}"); fi
}

small_faults() {
    cargo run --quiet --release -- list | grep -o '^ *fault:[a-z0-9-]*' | cut -d: -f2 | grep -Evx "$large_faults"
}

finds() {
    local faults fault canary_runs ratios=() row='%-26s %7s %9s %9s %9s %8s\n'
    faults=${FAULTS:-$(small_faults)}
    echo "Executions to the first find: medians of $seeds seeds. \`plain\` gives up after $plain_runs."
    # shellcheck disable=SC2059 # One format for the heading and the rows.
    printf "$row" fault found 'worst s' canary plain ratio
    for fault in $faults; do
        export MAZEDIFF_FAULT=$fault MAZEDIFF_SPARE_KEYS=0
        if [[ $fault == takes-spare-key ]]; then MAZEDIFF_SPARE_KEYS=1; fi
        hunt canary -max_total_time="$canary_seconds"
        canary_runs=$typical_runs
        local columns=("$fault" "$finds/$seeds" "$worst_cpu" "$canary_runs")
        if [[ $fault =~ ^($beyond_plain)$ ]]; then
            columns+=(never -)
        else
            hunt plain -runs="$plain_runs"
            ratios+=("$(divide "$canary_runs" "$typical_runs" 3)")
            if ((finds * 2 > seeds)); then
                columns+=("$typical_runs" "${ratios[-1]}")
            else
                columns+=(">$typical_runs" "<${ratios[-1]}")
            fi
        fi
        # shellcheck disable=SC2059
        printf "$row" "${columns[@]}"
    done
    unset MAZEDIFF_FAULT MAZEDIFF_SPARE_KEYS
    if ((${#ratios[@]})); then echo "Ratio: median $(median "${ratios[@]}"), worst $(largest "${ratios[@]}")"; fi
}

if (($# == 0)); then set -- rate finds; fi
for part; do
    [[ $part == rate || $part == finds ]] || { echo "usage: $0 [rate] [finds]" >&2 && exit 2; }
done
read -ra build_flags <<<"${BUILD_FLAGS:-}"
cargo fuzz build --sanitizer none --target-dir fuzz/target "${build_flags[@]}"
binaries=fuzz/target/$(rustc -vV | sed -n 's/^host: //p')/release
for part; do
    case $part in
        rate) rate ;;
        finds) finds ;;
    esac
done
