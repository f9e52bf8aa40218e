"""`WebSearch`, in the form of each host that has one on Chat. The hosts' rows cite the sources."""

from typing import assert_never

from reins.wire import Json, Prompt


def web_search(prompt: Prompt) -> tuple[list[Json], Json]:
    """The tools, and the other fields of the body, that ask for a search."""
    form = prompt.target.profile.web_search
    if form is None or (search := prompt.web_search()) is None:
        return [], {}
    stated: Json = {
        "max_uses": search.max_uses,
        "allowed_domains": list(search.allowed_domains),
        "blocked_domains": list(search.blocked_domains),
    }
    left = {name: value for name, value in stated.items() if value}

    def taken(**keys: str) -> Json:
        return {key: left.pop(name) for name, key in keys.items() if name in left}

    tools: list[Json] = []
    fields: Json = {}
    match form:
        case "own" | "bare" | "domains":
            fields = {"web_search_options": {}}
        case "enable_search":
            fields = {form: True}
        case "browser_search":
            tools = [{"type": form}]
        case "server_tool":
            parameters = taken(
                max_uses="max_uses",
                allowed_domains="allowed_domains",
                blocked_domains="excluded_domains",
            )
            tools = [{"type": "openrouter:web_search", "parameters": parameters}]
        case "search_tool":
            options: Json = {"enable": True, "search_engine": "search_pro_jina"}
            if len(search.allowed_domains) == 1:
                options["search_domain_filter"] = left.pop("allowed_domains")[0]
            tools = [{"type": "web_search", "web_search": options}]
        case "search_settings":
            domains = taken(allowed_domains="include_domains", blocked_domains="exclude_domains")
            fields = {form: domains} if domains else {}
        case "domain_filter":
            taken(allowed_domains="allowed", blocked_domains="blocked")
            listed = [*search.allowed_domains, *(f"-{each}" for each in search.blocked_domains)]
            fields = {"search_domain_filter": listed} if listed else {}
        case _:
            assert_never(form)
    for name in left:
        prompt.ignore(f"WebSearch.{name}", "this host's search does not take it")
    return tools, fields
