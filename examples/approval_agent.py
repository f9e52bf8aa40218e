"""An agent whose tool needs approval. Each command is a process of its own.

    python examples/approval_agent.py ask "What is the weather in Paris?"
    python examples/approval_agent.py approve

It talks to a llama.cpp server, such as the one that `python -m scripts.llama` starts.
"""

import argparse
import json
import sys

import reins


@reins.tool(needs_approval=True)
def get_weather(city: str) -> str:
    """Get the current weather for a city"""
    print(f"(looking up {json.dumps(city)})")
    return "Sunny, 21 degrees Celsius"


def main() -> None:
    parser = argparse.ArgumentParser(description="An agent whose tool needs approval.")
    parser.add_argument("command", choices=["ask", "approve", "deny"])
    parser.add_argument("question", nargs="?", default="What is the weather in Paris?")
    parser.add_argument("--base-url", default="http://127.0.0.1:8080/v1")
    parser.add_argument("--model", default="smollm2")
    parser.add_argument("--db", default="approval_agent.db")
    parser.add_argument("--session", default="example")
    args = parser.parse_args()

    model = reins.connect(f"llama-cpp:{args.model}", base_url=args.base_url)
    with model, reins.SqliteStore(args.db) as store:
        agent = reins.create_agent(model=model, store=store, tools=[get_weather], max_turns=4)
        if args.command == "ask":
            result = agent.run_sync(args.question, session=args.session)
        else:
            decide = agent.approve_sync if args.command == "approve" else agent.deny_sync
            for call in agent.approvals_sync(session=args.session):
                decide(call, session=args.session)
            result = agent.run_sync(session=args.session)

    for call in result.approvals:
        print(f"Waiting: {call.name}({json.dumps(call.args)}). Run `approve` or `deny`.")
    print(f"[{result.status}] {result.text}")


if __name__ == "__main__":
    try:
        main()
    except reins.ReinsError as error:
        sys.exit(f"error: {error}")
