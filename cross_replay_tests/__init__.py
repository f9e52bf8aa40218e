"""Every writer's timeline, read by every reader. README.md says how it is judged."""

import pytest

pytest.register_assert_rewrite("cross_replay_tests.judge", "cross_replay_tests.handover")
