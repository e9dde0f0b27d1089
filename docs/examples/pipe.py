"""Finds a shortest way out through the pipe. Any arguments are the command that starts Muscleman."""
import json
import subprocess
import sys
from collections import deque

LEVEL = {"map": ["######",
                 "#@H~E#",
                 "######"]}

command = (sys.argv[1:] or ["./muscleman"]) + ["pipe"]
with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8") as game:

    def ask(**request):
        print(json.dumps(request), file=game.stdin, flush=True)
        reply = json.loads(game.stdout.readline())
        if "error" in reply:
            raise ValueError(reply["error"])
        return reply

    seen = {json.dumps(ask(load=LEVEL)["state"])}
    queue = deque("URDLGQE")
    while queue:
        letters = queue.popleft()
        reply = ask(input="X" + letters)  # X restarts.
        if reply["state"]["finished"]:
            print(letters, [event["type"] for event in reply["events"] if event["phase"] != "player"])
            break
        state = json.dumps(reply["state"])
        if state not in seen:
            seen.add(state)
            queue.extend(letters + letter for letter in "URDLGQE")
