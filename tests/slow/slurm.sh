#!/usr/bin/env bash
# Runs classify --slurm on a real one-node Slurm, which lives on loopback in a network namespace of its own.
if [[ ${1:-} != --inside ]]; then
  as_root=()
  [[ $(id -u) -eq 0 ]] || as_root=(sudo "--preserve-env=AVOID")
  exec "${as_root[@]}" unshare --net bash "$0" --inside
fi
# shellcheck source=tests/support/cli.bash
source "$(dirname "$0")/../support/cli.bash"

# wait_until SECONDS COMMAND...
wait_until() {
  local end=$((SECONDS + $1))
  shift
  until "$@"; do
    [[ $SECONDS -lt $end ]] || fail "gave up waiting for: $*"
    sleep 0.5
  done
}
node_is_idle() { [[ $(sinfo --noheader --format=%t 2>/dev/null) == idle ]]; }
queue_is_empty() { [[ -z $(squeue --noheader) ]]; }
shard_has_begun() { [[ -s ten.db.shards/$1.db ]]; }

stop_slurm() {
  scancel --me 2>/dev/null || true
  jobs -p | tac | xargs kill
  wait
  rm -rf "$SCRATCH"
}

# Slurm resolves no address at all unless loopback has a second one.
ip link set lo up
ip address add 127.0.0.2/8 dev lo
chmod 755 "$SCRATCH"
mkdir state spool
export SLURM_CONF=$SCRATCH/slurm.conf
cat >"$SLURM_CONF" <<END
ClusterName=avoidance
SlurmUser=root
SlurmctldHost=localhost(127.0.0.1)
CommunicationParameters=NoCtldInAddrAny,NoInAddrAny
AuthType=auth/munge
AuthInfo=socket=$SCRATCH/munge.socket
StateSaveLocation=$SCRATCH/state
SlurmdSpoolDir=$SCRATCH/spool
SlurmctldPidFile=$SCRATCH/controller.pid
SlurmdPidFile=$SCRATCH/node.pid
ProctrackType=proctrack/linuxproc
TaskPlugin=task/none
MpiDefault=none
SelectType=select/cons_tres
SelectTypeParameters=CR_CPU
SchedulerParameters=batch_sched_delay=0
SlurmdParameters=config_overrides
ReturnToService=2
NodeName=node NodeHostname=localhost NodeAddr=127.0.0.1 CPUs=2
PartitionName=all Nodes=node Default=YES State=UP
END
trap stop_slurm EXIT
mungekey --create --keyfile=munge.key
munged --foreground --force --key-file="$SCRATCH/munge.key" --socket="$SCRATCH/munge.socket" \
  --pid-file="$SCRATCH/munge.pid" --seed-file="$SCRATCH/munge.seed" >munge.log 2>&1 &
wait_until 60 test -S munge.socket
slurmctld -D -c >controller.log 2>&1 &
slurmd -D -N node >node.log 2>&1 &
wait_until 120 node_is_idle

job=(classify 10 --slurm 4 --run ten.db --sbatch=--time=30)
avoid classify 10 --count-only --shard 0/10000 >/dev/null # fills the cache of group data
output=$(avoid "${job[@]}")
expect_contains "$output" "Shards submitted: 0-3"
expect_status 0 "in the queue already" "${job[@]}"

wait_until 600 shard_has_begun 2
sleep 1.5
scancel "$(grep -om 1 '[0-9]*$' <<<"$output")_2"
wait_until 900 queue_is_empty
expect_status 3 "shard 2 is missing or unfinished" report ten.db

expect_status 0 "Shards submitted: 2." "${job[@]}"
wait_until 900 queue_is_empty
expect_json '[.classes, .first, .complete]' '[173098384,1176,true]' report ten.db
expect_status 0 "173,098,384 classes" "${job[@]}"
