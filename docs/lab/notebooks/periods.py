# %% [markdown]
# # When does it repeat?
#
# Give every heap of a game its Grundy number, and you get a sequence. Some of these sequences repeat almost at once.
# Some take their time. Here is the game in which you may take 2, 5 or 7.

# %%
from itertools import combinations

from boards.kit.plot import plot
from engines import grundy

values = grundy.subtraction_values((2, 5, 7), 66)
plot({"take 2, 5 or 7": enumerate(values)}, "heap", "Grundy number", join=True)

# %% [markdown]
# The eye guesses a period. The engine reports one only when it has a proof.

# %%
print(grundy.subtraction_period((2, 5, 7)))

# %% [markdown]
# ## Three takes, one long period
#
# Three small numbers made a period far bigger than any of them. How far can that go? Try every set of three takes up
# to 16, and keep the longest period for each biggest take.

# %%
record = {}
for takes in combinations(range(1, 17), 3):
    period = grundy.subtraction_period(takes, 2000).length
    record[takes[-1]] = max(record.get(takes[-1], (0,)), (period, takes))

for period, takes in list(record.values())[-5:]:
    print(takes, "has period", period)

# %%
longest = [(biggest, period) for biggest, (period, _) in record.items()]
plot({"longest period": longest}, "biggest take", "period")

# %% [markdown]
# Look at the record holders. How is the biggest take related to the other two?
#
# ## Games that split
#
# In Kayles a move can split a row in two, so the proof that the sequence must repeat no longer works. It stumbles for a
# while, and then it repeats anyway.

# %%
kayles = grundy.octal_values("0.77", 145)
print(grundy.octal_period("0.77"))
plot({"Kayles": enumerate(kayles)}, "pins", "Grundy number")

# %% [markdown]
# In Grundy's game, a move splits a heap into two unequal heaps. It is hardly more complicated. But nobody has ever
# found its period, or shown that it has none.

# %%
splitting = grundy.grundys_game_values(800)
plot({"Grundy's game": enumerate(splitting)}, "heap", "Grundy number")

# %% [markdown]
# ## Your turn
#
# - With just two takes, the period is always one of two simple things. Find the rule.
# - Which three takes make the sequence wait longest *before* it starts to repeat? A period has a `.start`.
# - Count how often each number turns up in Grundy's game. Some are much rarer than their neighbours.
