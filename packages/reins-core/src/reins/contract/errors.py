"""The errors of reins, grouped by what the caller does next. Every backend raises the same ones.

ReinsError
├── TimelineError                   mend the file or the event
├── LoweringError                   mend the input; nothing was sent
│   └── LossError                   allow the loss, or pick another model
├── OutputError                     the agent's last reply does not fit its `output`
├── StoreError                      mend the database or the argument
│   └── SeqConflictError            another writer came first: read, and try again
└── ProviderError                   try again if `retryable`
    ├── AuthError                   mend the key
    ├── BalanceError                pay, or use another account
    ├── RateLimitError              wait `retry_after`
    │   └── QuotaError              waiting will not help; it is a BalanceError too
    ├── StreamError                 the reply broke off; `drafts` holds what had arrived
    └── InvalidRequestError         do not send it again unchanged, unless `retryable`
        ├── ContextOverflowError    fit to `limit`, or use a larger model
        ├── ModelNotFoundError      use another model
        ├── PolicyError             the content was refused, and would be elsewhere too
        └── ReasoningRejectedError  lower again with `replay_reasoning=False`
"""

from collections.abc import Mapping, Sequence

from reins.contract.cost import Usage
from reins.contract.landing import Adjustment, Landing
from reins.contract.reply import RateLimit
from reins.events.envelope import Draft
from reins.events.errors import ReinsError


class LoweringError(ReinsError):
    """No valid request can be made. `event_id` names the event at fault, if one is."""

    def __init__(self, message: str, *, event_id: str | None = None) -> None:
        super().__init__(message)
        self.event_id = event_id


class LossError(LoweringError):
    """With `on_loss="raise"`: the request has these `losses` and `adjustments`, not allowed."""

    def __init__(
        self,
        message: str,
        *,
        losses: Sequence[Landing] = (),
        adjustments: Sequence[Adjustment] = (),
    ) -> None:
        super().__init__(message, event_id=losses[0].event_id if losses else None)
        self.losses = tuple(losses)
        self.adjustments = tuple(adjustments)


class ProviderError(ReinsError):
    """The provider could not be reached, refused the request, or failed while it replied.

    `status` is the HTTP status, or the one that an error inside a stream stands for. `code` is
    the provider's own name for the error, `retry_after` is in seconds, `drafts` holds what had
    arrived, and `usage` what the provider had counted by then. `param` is the field of the body
    that it blames, and `rate_limits` is as on `Outcome`.
    """

    def __init__(
        self,
        message: str,
        *,
        status: int | None = None,
        code: str | None = None,
        retryable: bool = False,
        retry_after: float | None = None,
        request_id: str | None = None,
        drafts: Sequence[Draft] = (),
        usage: Usage | None = None,
    ) -> None:
        # It can quote a reply, and a lone surrogate cannot be printed.
        super().__init__(str(message).encode(errors="replace").decode())
        self.status = status
        self.code = code
        self.retryable = retryable
        self.retry_after = retry_after
        self.request_id = request_id
        self.drafts = list(drafts)
        self.usage = usage
        self.param: str | None = None
        self.rate_limits: Mapping[str, RateLimit] = {}


class AuthError(ProviderError):
    """The credentials are missing, wrong or not allowed to do this."""


class RateLimitError(ProviderError):
    """Too many requests or tokens. It is not `retryable` when a quota is spent."""


class BalanceError(ProviderError):
    """The account's credit or quota is spent."""


class QuotaError(RateLimitError, BalanceError):
    """A spent quota or balance that the provider reports as a rate limit."""


class StreamError(ProviderError):
    """The reply was cut, stalled, malformed or too large, or the provider failed within it."""


class InvalidRequestError(ProviderError):
    """The provider refused the request as it stands."""


class ContextOverflowError(InvalidRequestError):
    """The request is larger than the model takes."""

    limit: int | None = None
    """The most tokens that the model takes, if the provider said."""
    tokens: int | None = None
    """How many it counted in the request, if it said."""
    _in_bytes = False


class ModelNotFoundError(InvalidRequestError):
    """The model is retired, misspelt or not served to this account."""


class PolicyError(InvalidRequestError):
    """The provider's content policy refused the request."""


class ReasoningRejectedError(InvalidRequestError):
    """The provider did not accept replayed reasoning, as when another account wrote it."""
