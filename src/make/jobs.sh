#!/bin/sh
# Prints how many compilers to run at once: one for each processor that the affinity mask and a
# container's quota allow, and no more than fit in its memory limit.
# The argument is where /proc and /sys are found: only tests give one.
root=${1-}
compiler_bytes=$((1100 * 1024 * 1024))

# nproc would also obey these two, which are meant for other programs.
unset OMP_NUM_THREADS OMP_THREAD_LIMIT
jobs=$(nproc 2>/dev/null || getconf _NPROCESSORS_ONLN 2>/dev/null || echo 1)

# at_most AMOUNT EACH ROUNDING: "max", -1 and a missing file all mean no limit.
at_most() {
  case ${1:-x}${2:-x} in *[!0-9]*) return ;; esac
  fit=$((($1 + $3 * ($2 - 1)) / $2))
  [ "$fit" -ge "$jobs" ] || jobs=$((fit > 1 ? fit : 1))
}

value() { cat "$folder/$1" 2>/dev/null; }

# The limits of the groups around the process's own hold too.
[ ! -r "$root/proc/self/cgroup" ] || while IFS=: read -r _ names path; do
  case ,$names, in
    ,,) tree= ;;
    *,cpu,*) tree=cpu ;;
    *,memory,*) tree=memory ;;
    *) continue ;;
  esac
  path=$path/
  while [ -n "$path" ]; do
    path=${path%/*}
    folder=$root/sys/fs/cgroup/$tree$path
    quota=$(value cpu.max)
    at_most "${quota% *}" "${quota#* }" 1
    at_most "$(value cpu.cfs_quota_us)" "$(value cpu.cfs_period_us)" 1
    at_most "$(value memory.max || value memory.limit_in_bytes)" "$compiler_bytes" 0
  done
done <"$root/proc/self/cgroup"
echo "$jobs"
