"""The body of a generateContent request, less its history."""

from reins.protocols.google_gemini.tools import tools_and_config
from reins.wire import History, Json, Prompt

# Every 2.5 model takes a budget from 512 to 24,576.
_BUDGETS = {"none": 0, "minimal": 512, "low": 2048, "medium": 8192}
_LARGEST_BUDGET = 24_576
_AMOUNTS = ("thinkingBudget", "thinkingLevel", "thinking_budget", "thinking_level")
_MOST_STOPS = 5  # ai.google.dev/api/generate-content, `stopSequences`.
_SEEDS = range(-(2**31), 2**31)


def body(prompt: Prompt, history: History) -> Json:
    body: Json = {}
    if prompt.system:
        body["systemInstruction"] = {"parts": [{"text": prompt.system}]}
    body |= tools_and_config(prompt)
    if generation := _generation(prompt):
        body["generationConfig"] = generation
    if tier := prompt.service_tier():
        body["serviceTier"] = "standard" if tier == "default" else tier
    if history.continuation:
        body["continuationToken"] = history.continuation
    if prompt.settings.cache == "1h":
        prompt.ignore("cache", "implicit caching has no lifetime to set")
    return body


def _generation(prompt: Prompt) -> Json:
    config: Json = {}
    if (max_tokens := prompt.max_tokens()) is not None:
        config["maxOutputTokens"] = max_tokens
    if (temperature := prompt.temperature()) is not None:
        config["temperature"] = temperature
    if (top_p := prompt.top_p()) is not None:
        config["topP"] = top_p
    if stop := prompt.stop(most=_MOST_STOPS):
        config["stopSequences"] = stop
    if (seed := prompt.seed()) is not None:
        if seed in _SEEDS:
            config["seed"] = seed
        else:
            prompt.ignore("seed", "it must fit in 32 bits")
    if thinking := _thinking(prompt):
        config["thinkingConfig"] = thinking
    if (schema := prompt.output_schema()) is not None:
        # Their successor, `responseFormat`, is not on the Gemini API (google-genai).
        config |= {"responseMimeType": "application/json", "responseJsonSchema": schema}
    elif prompt.json_mode():
        config["responseMimeType"] = "application/json"
    return config


def _thinking(prompt: Prompt) -> Json:
    effort, shows = prompt.effort(), prompt.reasoning_summary()
    if effort is None:
        return {"includeThoughts": True} if shows else {}
    config: Json = {} if effort == "none" or shows is False else {"includeThoughts": True}
    # A budget beside a level is a 400, so an amount in `request_options` stands alone.
    if _sets_amount(prompt.options):
        return config
    # The models that have levels still take a budget (recorded).
    is_gemini = prompt.target.profile.family == "gemini" or prompt.target.profile.thinking_budget
    if is_gemini and effort != "none" and prompt.settings.thinking_budget:
        budget = prompt.thinking_budget(least=_BUDGETS["minimal"], most=_LARGEST_BUDGET)
        return {**config, "thinkingBudget": budget}
    if prompt.target.profile.thinking_budget or effort == "none":
        return {**config, "thinkingBudget": _BUDGETS.get(effort, _LARGEST_BUDGET)}
    return {**config, "thinkingLevel": effort.upper()}


def _sets_amount(options: Json) -> bool:
    generation = options.get("generationConfig")
    thinking = generation.get("thinkingConfig") if isinstance(generation, dict) else None
    return isinstance(thinking, dict) and any(thinking.get(key) is not None for key in _AMOUNTS)
