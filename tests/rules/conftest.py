from functools import partial

import pytest
from stage import Stage


@pytest.fixture(params=[False, True], ids=["free", "by-cells"])
def stage(tmp_path, request):
    return partial(Stage, tmp_path, request.param)
