# %% [markdown]
# # Who survives the noise?
#
# Ten strategies play the repeated prisoner's dilemma. They are the characters of "Playing again tomorrow", under their
# textbook names: Echo is Tit for Tat, Patience is Tit for Two Tats, Grudge is Grim and Pivot is Win-stay, lose-shift.
# Now and then a move *slips*, and comes out as its opposite. Does that change who does well? These scores are exact
# averages, so luck plays no part in them.

# %%
from fractions import Fraction

from boards.kit.plot import plot
from engines import repeated_strategies as plans
from engines.repeated import average_score, generations, standings

field = {
    "Always share": plans.always_share,
    "Always grab": plans.always_grab,
    "Tit for Tat": plans.tit_for_tat,
    "Tit for Two Tats": plans.tit_for_two_tats,
    "Grim": plans.grim,
    "Win-stay, lose-shift": plans.win_stay_lose_shift,
    "Suspicious": plans.suspicious_tit_for_tat,
    "Two Tits for Tat": plans.two_tits_for_tat,
    "Bully": plans.bully,
    "Alternate": plans.alternate,
}
shown = list(field)[1:6]
ROUNDS, PERCENTS = 40, (0, 1, 2, 5, 10, 20)

# %% [markdown]
# ## Twins first
#
# Start with the simplest case: each strategy against a copy of itself.


# %%
def with_twin(name, percent):
    plan = field[name]
    return average_score(plan, plan, ROUNDS, Fraction(percent, 100)) / ROUNDS


twins = {name: [(p, with_twin(name, p)) for p in PERCENTS] for name in shown}
plot(twins, "slips in 100 moves", "points a round", join=True)

# %% [markdown]
# With no slips, four of the five are perfect friends. One slip, and two Grims hardly speak again. Two Tit for Tats hand
# the grab back and forth. The other two find their way home.
#
# ## The whole tournament

# %%
tables = {p: standings(list(field.values()), ROUNDS, Fraction(p, 100)) for p in PERCENTS}
for percent, scores in tables.items():
    print(f"{percent:2}% slips:", max(zip(scores, field, strict=True))[1])

# %%
scores = {name: [(p, tables[p][list(field).index(name)]) for p in PERCENTS] for name in shown}
plot(scores, "slips in 100 moves", "points a round", join=True)

# %% [markdown]
# ## Generations
#
# Now let each strategy have children in proportion to its points, with five slips in a hundred. A strategy that lives
# off the weak runs out of food.

# %%
story = generations(list(field.values()), [1] * 10, ROUNDS, Fraction(5, 100), 400)
shares = {name: [(t, 100 * crowd[list(field).index(name)]) for t, crowd in enumerate(story)][::4] for name in shown}
plot(shares, "generation", "percent of the crowd", join=True)

# %% [markdown]
# ## Your turn
#
# - Take "Always share" out of the field. Who misses it most?
# - Is there a rate of slips at which it makes no difference what anybody does?
# - All of this is about these ten strategies. Can you choose a field in which Bully wins?
