<?xml version="1.0" encoding="UTF-8"?>
<!-- Merged with the user's settings. The example project takes what it can from the user's local repository. -->
<settings>
  <!-- Named exactly, so that a user's mirror of everything does not take its place. -->
  <mirrors>
    <mirror>
      <id>already-fetched</id>
      <mirrorOf>already-fetched</mirrorOf>
      <url>@localRepositoryUrl@</url>
    </mirror>
  </mirrors>
  <profiles>
    <profile>
      <id>already-fetched</id>
      <repositories>
        <repository>
          <id>already-fetched</id>
          <url>@localRepositoryUrl@</url>
          <releases>
            <checksumPolicy>ignore</checksumPolicy>
          </releases>
        </repository>
      </repositories>
      <pluginRepositories>
        <pluginRepository>
          <id>already-fetched</id>
          <url>@localRepositoryUrl@</url>
          <releases>
            <checksumPolicy>ignore</checksumPolicy>
          </releases>
        </pluginRepository>
      </pluginRepositories>
    </profile>
  </profiles>
  <activeProfiles>
    <activeProfile>already-fetched</activeProfile>
  </activeProfiles>
</settings>
