from runtime.feature import Feature

feature = Feature()
