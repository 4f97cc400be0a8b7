PYTHON ?= python3
BIN := .venv/bin
# The slow tests lie together, so a process that has finished takes over some of another's.
PYTEST := $(BIN)/pytest -n auto --dist worksteal
# Each process that the tests start would compile the project again.
unexport PYTHONDONTWRITEBYTECODE
# The engine, and a conversation or a short file of them for each package of handlers.
# test_maps.py is left out: it searches every built-in map for ways through, which is slow.
QUICK := tests/engine --ignore tests/engine/seeker/test_maps.py \
	tests/test_public_names.py tests/runtime/test_intake.py \
	$(addprefix tests/handlers/, \
		test_basics.py \
		test_locales.py \
		test_keyboards.py \
		hangman/test_classic.py::test_a_round_is_won_on_one_message \
		morse/course/test_learn.py::test_a_lesson_is_heard_passed_and_kept \
		seeker/test_chat.py::test_a_typed_program_passes_and_the_pass_is_never_lost \
		oddwords/test_commands.py::test_the_result_is_ready_to_copy \
		classroom/test_words.py::test_a_list_is_previewed_named_and_raced_unseen_by_the_class \
		lesson/race/test_series.py::test_a_series_runs_itself_to_a_podium \
		marks/test_marks.py::test_marks_weeks_and_answers \
		classroom/test_homework.py::test_a_pupil_plays_each_word_once_and_it_counts_for_the_class \
		work/study/test_study.py::test_each_word_climbs_from_a_card_to_typing_on_one_message \
		work/testing/test_marking.py::test_from_the_answers_to_each_pupils_own_corrections \
		classes/register/test_register.py::test_her_names_are_used_and_nobody_can_pose_as_one \
		terminal/test_game.py::test_a_round_won_by_letters)

.PHONY: run quick test test-database lint bench lock

run: .venv/run-ready
	@$(BIN)/chalkbot

quick: .venv/dev-ready
	$(PYTEST) $(QUICK)

test: .venv/dev-ready
	$(PYTEST)

# What uses a database, on the PostgreSQL server that TEST_POSTGRES_URL names if it is set.
test-database: .venv/dev-ready
	$(PYTEST) -m database

lint: .venv/dev-ready
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: .venv/dev-ready
	$(BIN)/python -m tools.bench

# Needs uv. Run it after changing the dependencies in pyproject.toml.
lock:
	uv pip compile --quiet --universal --all-extras --python-version 3.11 \
		--no-header --no-annotate pyproject.toml -o requirements.lock

.venv/run-ready: pyproject.toml requirements.lock | $(BIN)/pip
	$(BIN)/pip install --quiet -c requirements.lock -e .
	@touch $@

.venv/dev-ready: pyproject.toml requirements.lock | $(BIN)/pip
	$(BIN)/pip install --quiet -c requirements.lock -e ".[dev]"
	@touch $@ .venv/run-ready

$(BIN)/pip:
	$(PYTHON) -m venv .venv
